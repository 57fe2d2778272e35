package fieldbook.internal.scene.checkpoint;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;

/** Arrays of primitives as bytes, and back. */
final class NumberArrays {
  private NumberArrays() {}

  /** The bytes that each element takes. */
  static int width(Class<?> element) {
    if (element == long.class || element == double.class) {
      return 8;
    } else if (element == int.class || element == float.class) {
      return 4;
    }
    return element == short.class || element == char.class ? 2 : 1;
  }

  static byte[] toBytes(Object array) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Array.getLength(array) * width(array.getClass().getComponentType()));
    if (array instanceof float[] floats) {
      bytes.asFloatBuffer().put(floats);
    } else if (array instanceof int[] ints) {
      bytes.asIntBuffer().put(ints);
    } else if (array instanceof double[] doubles) {
      bytes.asDoubleBuffer().put(doubles);
    } else if (array instanceof long[] longs) {
      bytes.asLongBuffer().put(longs);
    } else if (array instanceof short[] shorts) {
      bytes.asShortBuffer().put(shorts);
    } else if (array instanceof char[] chars) {
      bytes.asCharBuffer().put(chars);
    } else if (array instanceof boolean[] flags) {
      for (boolean flag : flags) {
        bytes.put((byte) (flag ? 1 : 0));
      }
    } else {
      bytes.put((byte[]) array);
    }
    return bytes.array();
  }

  static void fill(Object array, byte[] from) {
    ByteBuffer bytes = ByteBuffer.wrap(from);
    if (array instanceof float[] floats) {
      bytes.asFloatBuffer().get(floats);
    } else if (array instanceof int[] ints) {
      bytes.asIntBuffer().get(ints);
    } else if (array instanceof double[] doubles) {
      bytes.asDoubleBuffer().get(doubles);
    } else if (array instanceof long[] longs) {
      bytes.asLongBuffer().get(longs);
    } else if (array instanceof short[] shorts) {
      bytes.asShortBuffer().get(shorts);
    } else if (array instanceof char[] chars) {
      bytes.asCharBuffer().get(chars);
    } else if (array instanceof boolean[] flags) {
      for (int i = 0; i < flags.length; i++) {
        flags[i] = bytes.get() != 0;
      }
    } else {
      bytes.get((byte[]) array);
    }
  }
}
