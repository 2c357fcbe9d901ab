package dev.korat.engine.hook;

import java.io.File;
import java.net.URL;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** What the operands of a call with a {@link Hazard} say about it. */
final class Operands {
  private static final Pattern REMOTE_URL =
      Pattern.compile(
          "(jar:)?((?!file:|jrt:)[a-z][a-z0-9+.-]+://|file://(?!/|localhost/)|mailto:)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern LOCAL_HOST =
      Pattern.compile("|localhost|\\d{1,3}(\\.\\d{1,3}){3}|.*:.*");

  private Operands() {}

  static boolean openForWriting(@Nullable Object[] operands) {
    if (operands.length == 1 && operands[0] instanceof File) {
      return true;
    }
    return Stream.of(operands).skip(1).anyMatch(Operands::asksToWrite);
  }

  private static boolean asksToWrite(@Nullable Object option) {
    if (option instanceof OpenOption[] options) {
      return Stream.of(options).anyMatch(Operands::asksToWrite);
    }
    if (option instanceof Set<?> options) {
      return options.stream().anyMatch(Operands::asksToWrite);
    }
    if (option instanceof Map<?, ?> environment) {
      return String.valueOf(environment.get("create")).equals("true");
    }
    return (option instanceof String mode && mode.startsWith("rw"))
        || (option instanceof Integer flags && (flags & ZipFile.OPEN_DELETE) != 0)
        || option == StandardOpenOption.WRITE
        || option == StandardOpenOption.APPEND
        || option == StandardOpenOption.DELETE_ON_CLOSE;
  }

  static boolean nameRemoteUrl(@Nullable Object[] operands) {
    return Stream.of(operands)
        .filter(operand -> operand instanceof URL || operand instanceof String)
        .anyMatch(address -> REMOTE_URL.matcher(String.valueOf(address)).lookingAt());
  }

  static boolean nameRemoteHost(@Nullable Object[] operands) {
    return operands[0] instanceof String host && !LOCAL_HOST.matcher(host).matches();
  }

  /** The time that a call may wait, or 0. A number with no unit is in milliseconds. */
  static long nanos(@Nullable Object[] operands) {
    long amount = 0;
    TimeUnit unit = TimeUnit.MILLISECONDS;
    for (Object operand : operands) {
      if (operand instanceof Duration duration) {
        return TimeUnit.NANOSECONDS.convert(duration);
      } else if (operand instanceof Long number) {
        amount = number;
      } else if (operand instanceof TimeUnit given) {
        unit = given;
      }
    }
    return unit.toNanos(amount);
  }
}
