package fieldbook.lift;

/** An object or an array that the formula makes. Its parts lie in a {@link Run}'s heap. */
final class Made {
  final Class<?> type;
  final int first;
  final int length;

  Made(Class<?> type, int first, int length) {
    this.type = type;
    this.first = first;
    this.length = length;
  }
}
