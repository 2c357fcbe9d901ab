package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Java source for values and for text that came from the user. */
final class Literals {
  /** A constant holds 65,535 bytes, and a char takes up to three. */
  private static final int LONGEST_STRING = 20_000;

  private Literals() {}

  static Code of(Object value) {
    return switch (value) {
      case String string -> new Code(string(string), Type.getType(String.class), 0, List.of());
      case Boolean _ -> Code.of(Type.BOOLEAN_TYPE, "$L", value);
      case Character c -> Code.of(Type.CHAR_TYPE, "'$L'", escape(c, '\''));
      case Byte _ -> Code.of(Type.BYTE_TYPE, "(byte) $L", value);
      case Short _ -> Code.of(Type.SHORT_TYPE, "(short) $L", value);
      case Integer i ->
          number(Type.INT_TYPE, i, "", limit(i, Integer.MIN_VALUE, Integer.MAX_VALUE));
      case Long l -> number(Type.LONG_TYPE, l, "L", limit(l, Long.MIN_VALUE, Long.MAX_VALUE));
      case Float f -> number(Type.FLOAT_TYPE, f, "f", special(f));
      case Double d -> number(Type.DOUBLE_TYPE, d, "", special(d));
      default ->
          throw new IllegalArgumentException(
              "No literal has the type " + value.getClass().getName());
    };
  }

  /** Whether a new field or cell of a primitive type already holds this value. */
  static boolean isZero(Object value) {
    return value instanceof Number number
        ? Double.doubleToRawLongBits(number.doubleValue()) == 0
        : value.equals(false) || value.equals('\0');
  }

  /** The value of a new field or cell of this type. */
  static Code zero(Type type) {
    return switch (type.getSort()) {
      case Type.ARRAY, Type.OBJECT -> Code.NULL;
      case Type.BOOLEAN -> of(false);
      case Type.CHAR -> of('\0');
      case Type.BYTE -> of((byte) 0);
      case Type.SHORT -> of((short) 0);
      default -> of(0);
    };
  }

  static CodeBlock string(String text) {
    if (text.length() > LONGEST_STRING) {
      return CodeBlock.of(
          "$L.concat($L)",
          string(text.substring(0, LONGEST_STRING)),
          string(text.substring(LONGEST_STRING)));
    }
    StringBuilder literal = new StringBuilder();
    text.chars().forEach(c -> literal.append(escape((char) c, '"')));
    return CodeBlock.of("\"$L\"", literal.toString());
  }

  /** A constant expression for a message, with a line of source for each of its lines. */
  static CodeBlock message(String text) {
    String bounded = text.substring(0, Math.min(text.length(), LONGEST_STRING));
    return CodeBlock.join(
        Arrays.stream(bounded.split("(?<=\n)")).map(Literals::string).toList(), "\n+ ");
  }

  /** Text for a line comment, in which javac would still act on a line end or a Unicode escape. */
  static String comment(String text) {
    return text.replaceAll("\\p{Cntrl}", " ").replace("\\u", "\\ u");
  }

  private static Code number(Type type, Number value, String suffix, @Nullable String constant) {
    return constant == null
        ? Code.of(type, "$L$L", value.toString(), suffix)
        : Code.of(type, "$T.$L", value.getClass(), constant);
  }

  private static @Nullable String limit(long value, long min, long max) {
    if (value == min) {
      return "MIN_VALUE";
    }
    return value == max ? "MAX_VALUE" : null;
  }

  private static @Nullable String special(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
    }
    return Double.isNaN(value) ? "NaN" : null;
  }

  private static String escape(char c, char quote) {
    if (c == quote || c == '\\') {
      return "\\" + c;
    }
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> c >= ' ' && c <= '~' ? String.valueOf(c) : "\\u%04x".formatted((int) c);
    };
  }
}
