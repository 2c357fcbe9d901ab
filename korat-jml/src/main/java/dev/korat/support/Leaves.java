package dev.korat.support;

import java.io.File;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The texts of classes, and of values that {@link Describe} does not look into. */
@SuppressWarnings("PatternMatchingInstanceof")
final class Leaves {
  /** Stands for a lambda, or for an object of a class that another JDK need not have. */
  private static final String OPAQUE = "<object>";

  /** Types whose classes in the JDK print their value. */
  private static final List<Class<?>> PRINTABLE =
      Arrays.asList(
          BitSet.class,
          Charset.class,
          Currency.class,
          File.class,
          Locale.class,
          OptionalDouble.class,
          OptionalInt.class,
          OptionalLong.class,
          Path.class,
          Pattern.class,
          URI.class,
          UUID.class);

  private Leaves() {}

  static String of(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    if (value instanceof String || value instanceof Character) {
      return quote(value.toString(), value instanceof String ? '"' : '\'');
    }
    if (value instanceof Enum) {
      return isInternal(((Enum<?>) value).getDeclaringClass()) ? OPAQUE : ((Enum<?>) value).name();
    }
    if (value instanceof Class) {
      return name((Class<?>) value);
    }
    String type = value.getClass().getName();
    boolean printable =
        value instanceof Boolean
            || (type.matches("(java|sun)\\..*")
                && PRINTABLE.stream().anyMatch(c -> c.isInstance(value)))
            || (Proxy.isProxyClass(value.getClass())
                && Proxy.getInvocationHandler(value) instanceof Table)
            || (type.startsWith("java.time.")
                && (!type.contains("$") || type.endsWith("$FixedClock")))
            || (value instanceof Number && type.startsWith("java."));
    return printable ? value.toString() : name(value.getClass());
  }

  private static boolean isInternal(Class<?> type) {
    return type.isSynthetic()
        || Proxy.isProxyClass(type)
        || type.getName().matches("(sun|com\\.sun|jdk\\.internal)\\..*")
        || (type.getName().matches("javax?\\..*") && !Modifier.isPublic(type.getModifiers()));
  }

  static String name(Class<?> type) {
    if (isInternal(type)) {
      return ByteBuffer.class.isAssignableFrom(type) ? "ByteBuffer" : OPAQUE;
    }
    String name = type.isArray() ? type.getSimpleName() : type.getName();
    String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    return simple.isEmpty() || Character.isDigit(simple.charAt(0))
        ? name.substring(name.lastIndexOf('.') + 1)
        : simple;
  }

  private static String quote(String value, char quote) {
    return quote + escape(value, quote) + quote;
  }

  static String escape(String value, char quote) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < value.length() && i < Describe.MAX_LENGTH; i++) {
      char c = value.charAt(i);
      int control = "\n\r\t".indexOf(c);
      if (control >= 0) {
        escaped.append('\\').append("nrt".charAt(control));
      } else if (c < ' ' || c > '~') {
        escaped.append(String.format("\\u%04x", (int) c));
      } else {
        escaped.append(c == quote || c == '\\' ? "\\" : "").append(c);
      }
    }
    return escaped.toString();
  }
}
