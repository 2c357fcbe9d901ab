package dev.korat.plugin.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.korat.engine.model.Pinnable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Type;

/** Assertions that a call does what it was once seen to do, which its contract may leave open. */
final class Pins {
  private static final ClassName DESCRIBE = Viewpoint.BUILD.peerClass("Describe");
  private static final ClassName PROBE = Viewpoint.BUILD.peerClass("Probe");

  /** The text of an object that has neither contents to show nor a public class. */
  private static final String OPAQUE = "<object>";

  private final Set<String> assertions = new TreeSet<>();

  /** The methods of JUnit that have been used. */
  Set<String> assertions() {
    return assertions;
  }

  /** The call, inside an assertion if it has a result. */
  Code result(Code call, Pinnable seen) {
    Object literal = seen.literal();
    String text = seen.result();
    CodeBlock pinned = call.text();
    if (literal instanceof Boolean flag) {
      pinned = assertion(flag ? "assertTrue" : "assertFalse", call.text());
    } else if (literal instanceof Double || literal instanceof Float) {
      // JUnit 4 refuses to compare them without a tolerance.
      pinned = equal(Literals.of(literal).text(), CodeBlock.of("$L, 0", call.text()));
    } else if (literal != null) {
      pinned = equal(Literals.of(literal).text(), call.text());
    } else if ("null".equals(text)) {
      pinned = assertion("assertNull", call.text());
    } else if (OPAQUE.equals(text)) {
      pinned = assertion("assertNotNull", call.text());
    } else if (text != null) {
      pinned =
          equal(Literals.string(text), CodeBlock.of("$L.value($L)", describer(seen), call.text()));
    }
    return Code.around(List.of(call), Type.VOID_TYPE, "$L", pinned);
  }

  /** The contract catches an exception that it allows, so the test has to ask for it. */
  CodeBlock thrown(Pinnable seen) {
    String thrown = seen.thrown();
    CodeBlock actual = CodeBlock.of("$T.lastThrown()", PROBE);
    return thrown == null
        ? assertion("assertNull", actual)
        : equal(Literals.string(thrown), actual);
  }

  CodeBlock state(List<String> names, List<Code> inputs, Pinnable seen) {
    return equal(
        Literals.string(seen.after()),
        CodeBlock.of(
            "$L.state($L, $L)",
            describer(seen),
            Literals.string(String.join(", ", names)),
            Code.commaSeparated(inputs)));
  }

  private static CodeBlock describer(Pinnable seen) {
    return seen.omitted().isEmpty()
        ? CodeBlock.of("$T", DESCRIBE)
        : CodeBlock.of(
            "$T.without($L)", DESCRIBE, Literals.string(String.join(", ", seen.omitted())));
  }

  private CodeBlock equal(CodeBlock expected, CodeBlock actual) {
    return assertion("assertEquals", CodeBlock.of("$L,$W$L", expected, actual));
  }

  private CodeBlock assertion(String method, CodeBlock arguments) {
    assertions.add(method);
    return CodeBlock.of("$L($L)", method, arguments);
  }
}
