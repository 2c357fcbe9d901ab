package dev.korat.jml.check;

import dev.korat.jml.scan.Token;
import dev.korat.support.Seq;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/**
 * The tokens that look like Java but use JML's library: the operators of {@code \seq}, its old name
 * {@code seq}, and the model methods of {@code Math}. Only types can tell, so javac's errors point
 * them out, and the probes are written again.
 */
final class LibraryUses {
  private static final Pattern OPERATOR = Pattern.compile("\\+|<=?");
  private static final Pattern OLD_NAME =
      Pattern.compile("seq\\s*(<|\\.\\s*(<|(empty|of|equals)\\b))");
  private static final Pattern MATH_METHOD =
      Pattern.compile("\\.\\s*(gcd|is(Positive|Negative)Zero)\\s*\\(");
  private static final Pattern MATH_CLASS =
      Pattern.compile("location: class java\\.lang\\.(Math|Double|Float)\\b");

  private final Set<Token> tokens = Collections.newSetFromMap(new IdentityHashMap<>());

  boolean has(Token token) {
    return tokens.contains(token);
  }

  /** Whether an error showed a use that was not known before. */
  boolean learn(Draft draft, Diagnostic<?> error) {
    String code = String.valueOf(error.getCode());
    String message = error.getMessage(Locale.ROOT);
    int at = (int) error.getPosition();
    if (message.contains(Seq.class.getName()) && code.endsWith("array.req.but.found")) {
      return add(draft, (int) error.getEndPosition() - 1);
    }
    if (code.endsWith("operator.cant.be.applied.1")) {
      return message.contains("first type:  " + Seq.class.getName())
          && startsAt(OPERATOR, draft, at)
          && add(draft, at);
    }
    if (!code.startsWith("compiler.err.cant.resolve")) {
      return false;
    }
    boolean math = startsAt(MATH_METHOD, draft, at) && MATH_CLASS.matcher(message).find();
    return (math || startsAt(OLD_NAME, draft, at)) && add(draft, at);
  }

  private static boolean startsAt(Pattern pattern, Draft draft, int at) {
    return at >= 0 && pattern.matcher(draft.text()).region(at, draft.length()).lookingAt();
  }

  private boolean add(Draft draft, int at) {
    List<Draft.Origin> origins = draft.origins(at, at + 1);
    return !origins.isEmpty() && tokens.add(origins.get(0).first());
  }
}
