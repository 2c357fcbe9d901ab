package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * A Java expression.
 *
 * @param type its erased static type; {@link #NULL_TYPE} for {@code null}
 * @param depth how deeply calls are nested in it
 * @param effects the steps with side effects that it performs, in order of evaluation
 */
record Code(CodeBlock text, Type type, int depth, List<Integer> effects) {
  static final Type OBJECT = Type.getType(Object.class);
  static final Type NULL_TYPE = Type.getObjectType("null");
  static final Code NULL = of(NULL_TYPE, "null");

  static Code of(Type type, String format, Object... arguments) {
    return new Code(CodeBlock.of(format, arguments), type, 0, List.of());
  }

  /** An expression that evaluates the given parts, in order. */
  static Code around(List<Code> parts, Type type, String format, Object... arguments) {
    return new Code(
        CodeBlock.of(format, arguments),
        type,
        1 + parts.stream().mapToInt(Code::depth).max().orElse(0),
        parts.stream().flatMap(part -> part.effects.stream()).toList());
  }

  static CodeBlock commaSeparated(List<Code> parts) {
    return CodeBlock.join(parts.stream().map(Code::text).toList(), ",$W");
  }

  Code withEffect(int step) {
    return new Code(text, type, depth, Stream.concat(effects.stream(), Stream.of(step)).toList());
  }

  boolean isNull() {
    return type.equals(NULL_TYPE);
  }

  boolean isPrimitive() {
    return type.getSort() < Type.ARRAY;
  }
}
