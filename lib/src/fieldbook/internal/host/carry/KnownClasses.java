package fieldbook.internal.host.carry;

import java.util.regex.Pattern;

/**
 * The classes that the copier knows, besides the sketch's own, {@link Containers} and {@link
 * ImageCopier}. It does not guess at any other.
 */
enum KnownClasses {
  /** They never change, so two loads can hold the same one. */
  VALUES(
      "java.lang.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Object)",
      "java.(math|time).*",
      "java.awt.(Color|Font|BasicStroke)",
      "java.io.File",
      "java.net.UR[IL]",
      "java.util.(UUID|Locale|Optional(Int|Long|Double)|regex.Pattern)",
      "sun.nio.(fs.\\w+Path|cs.\\w+)",
      "processing.data.JSONObject$Null",
      "fieldbook.*.(Stone|View|Bounds)"),

  /** They hold only numbers and text, in fields that are closed to us. */
  SERIALISED(
      "java.lang.StringBu(ilder|ffer)",
      "java.awt.(Point|Rectangle|Polygon|Dimension)",
      "java.awt.geom.(AffineTransform|GeneralPath|\\w+$(Float|Double))"),

  /**
   * A copy of each field gives an exact copy, since none depends on a hash code. Most are views of
   * an array or a collection. Fieldbook starts Java with their packages open.
   */
  FIELD_BY_FIELD(
      "java.lang.Number",
      "java.util.(Random|SplittableRandom|BitSet|Date|StringJoiner|Optional|KeyValueHolder)",
      "java.util.(Int|Long|Double)SummaryStatistics",
      "java.util.Abstract(Collection|List|Set|Queue|Map|Map$Simple\\w*Entry)",
      "java.util.Arrays$Array(List|Itr)",
      "java.util.(Array|Abstract)List$(\\w*SubList|Itr|ListItr)",
      "java.util.Collections$(Unmodifiable|Synchronized|Singleton|Empty|ReverseComparator).*",
      "java.util.Collections$(SetFromMap|CopiesList|AsLIFOQueue)",
      "java.util.Comparators$NullComparator",
      "java.util.ImmutableCollections$(AbstractImmutable\\w+|List12|ListN|SubList|Set12|Map1)",
      "java.util.(Hash|LinkedHash|Tree|Enum)Map$(Linked)?(KeySet|Values|EntrySet)",
      "java.util.TreeMap$(Navigable|Ascending|Descending)SubMap",
      "java.util.concurrent.atomic.Atomic(Integer|Long|Boolean|Reference)(Array)?",
      "fieldbook.\\w+.(Mesh|Picture|Dice|Particle)"),

  /** The JDK hands one and the same empty object of these to everyone. */
  SHARED("java.util.(Optional|Collections$Empty.*|ImmutableCollections$\\w+)"),

  /** The JDK's lambdas that join the sketch's, as Comparator.comparing() does. */
  LAMBDAS("java.util.(Comparator|Map$Entry|function.\\w+)$$Lambda.*"),

  /** They cannot be copied, but they never refer to a sketch, and so can outlive one. */
  SELF_CONTAINED(
      "java.nio.\\w+Buffer\\w*",
      "java.text.*",
      "java.awt.(image.BufferedImage|geom.Area)",
      "java.io.(StringWriter|StringReader|ByteArray(In|Out)putStream)",
      "java.util.(GregorianCalendar|Scanner|regex.Matcher)",
      "com.sun.org.apache.xerces.internal.dom.*",
      "processing.core.PFont",
      "fieldbook.field.Ball");

  @SuppressWarnings("ImmutableEnumChecker") // A Pattern never changes.
  private final Pattern names;

  /** These are regular expressions, but for the dollar sign, which stands for itself. */
  KnownClasses(String... names) {
    this.names = Pattern.compile(String.join("|", names).replace("$", "\\$"));
  }

  boolean has(Class<?> type) {
    return names.matcher(type.getName()).matches();
  }
}
