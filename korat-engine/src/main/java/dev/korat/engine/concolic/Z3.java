package dev.korat.engine.concolic;

import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A context of Z3, which reads SMT-LIB. Its work is counted in its own units, and never timed. */
final class Z3 implements AutoCloseable {
  private static final Pattern SPENT = Pattern.compile("\\(:rlimit (\\d+)\\)");
  private static final Pattern VALUE = Pattern.compile("#([xb])(\\p{XDigit}+)");

  /** To read a problem is work too, which Z3 does not count. */
  private static final int WORK_PER_CHARACTER = 1;

  private final long context;
  private long characters;
  private long spent;

  /**
   * Loads the native library, if this is the first.
   *
   * @throws LinkageError if it cannot be loaded
   */
  Z3() {
    long configuration = Native.mkConfig();
    this.context = Native.mkContextRc(configuration);
    Native.setInternalErrorHandler(context);
    Native.delConfig(configuration);
  }

  /** Takes declarations and assertions, the command that checks them, and the variables to show. */
  Answer check(String problem, String command, long limit, List<String> shown) {
    characters += problem.length();
    run("(push)" + problem);
    String verdict =
        run("(set-option :rlimit " + limit + ")" + command + "(set-option :rlimit 0)").strip();
    List<BigInteger> values = new ArrayList<>();
    if (verdict.equals("sat") && !shown.isEmpty()) {
      Matcher value = VALUE.matcher(run("(get-value (" + String.join(" ", shown) + "))"));
      while (value.find()) {
        values.add(new BigInteger(value.group(2), value.group(1).equals("x") ? 16 : 2));
      }
    }
    Matcher total = SPENT.matcher(run("(set-option :rlimit 0)(pop)(get-info :rlimit)"));
    spent = total.find() ? Long.parseLong(total.group(1)) : spent + limit;
    return new Answer(
        verdict.equals("sat") || verdict.equals("unsat"), verdict.equals("sat") ? values : null);
  }

  private String run(String commands) {
    try {
      return Native.evalSmtlib2String(context, commands);
    } catch (Z3Exception e) {
      // Some of its steps report the end of their resources as an error.
      if (String.valueOf(e.getMessage()).matches("(?s).*(canceled|resource limit).*")) {
        return "unknown";
      }
      throw e;
    }
  }

  long spent() {
    return spent + characters * WORK_PER_CHARACTER;
  }

  @Override
  public void close() {
    Native.delContext(context);
  }

  /**
   * What Z3 makes of a problem.
   *
   * @param decided it did not run out of resources
   * @param values the bits of the variables in a solution; null if none was found
   */
  record Answer(boolean decided, @Nullable List<BigInteger> values) {
    static final Answer UNKNOWN = new Answer(false, null);
  }
}
