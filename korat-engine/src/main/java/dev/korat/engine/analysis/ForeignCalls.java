package dev.korat.engine.analysis;

import dev.korat.engine.analysis.Place.Anonymous;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Guesses from its name what a call to code outside the module does with its operands. */
final class ForeignCalls {
  private static final Pattern CONVERSION =
      Pattern.compile("valueOf|\\w+Value(Exact)?|toIntExact|requireNonNull");
  private static final Pattern READ_ONLY =
      Pattern.compile(
          "(get|is|contains|to|index|lastIndex|peek|equals|hashCode|compare|copyOf|binarySearch)([A-Z]\\w*)?|stream|clone|matcher|info|debug|trace|warn|error|log|print\\w*|format");
  private static final Pattern OUTPUT =
      Pattern.compile(".*(StringBu\\w+|Print\\w+|Logger|Exception|Error)");

  private static final Pattern FILLING =
      Pattern.compile("(add|put|offer|compute)([A-Z]\\w*)?|push|merge");
  private static final Pattern CHANGES_FIRST_OPERAND =
      Pattern.compile(
          "(java/(util/(concurrent/(atomic/)?)?\\w+|lang/(StringBu\\w+|\\w*ThreadLocal)|nio/\\w*Buffer)|(?!java/)[^.]+)\\."
              + "(add|put|offer|compute|push|pop|poll|take|merge|remove|retain|replace|clear|set|reset"
              + "|sort|shuffle|reverse|swap|fill|append|insert|delete|drain|flip|\\w+crement|update"
              + "|accumulate|getAnd|compareAnd)"
              + "|java/(text|io|util(/concurrent|/zip)?)/\\w+\\."
              + "(set|apply\\w*Pattern|write|append|print|reset|update|roll|accept|combine|tryAcquire|acquire|release"
              + "|countDown|arrive|register|complete|cancel)"
              + "|java/util/\\w*Random\\.");
  private static final Pattern NUMBER_PARSER =
      Pattern.compile("parse(Int|Long|Short|Byte|Double|Float)");

  /** Text that is parsed as a number is taken to have been matched against this. */
  private static final String NUMERALS = "-?\\d{1,10}";

  private static final Pattern MAKES_HASHED =
      Pattern.compile(
          "java/util/((concurrent/)?(?!Linked)\\w*Hash\\w+\\.|(Set|Map)\\.(of|copyOf)|stream/Collectors\\.(to\\w*(Set|Map)|groupingBy))");
  private static final Pattern WALKS_UNORDERED =
      Pattern.compile(
          "java/(lang/Iterable|util/[\\w/]*(Set|Map|Collection|table))\\.(iterator|\\w*[sS]tream|forEach|to\\w+|keySet|values|entrySet|\\w+If)\\("
              + "|[^(]*\\([^)]*Ljava/util/Collection;");

  private ForeignCalls() {}

  static @Nullable Operand apply(
      MethodInsnNode call, List<? extends Operand> operands, Facts facts) {
    int size = Type.getReturnType(call.desc).getSize();
    String text = call.owner + "." + call.name + call.desc;
    facts.makesHashed |= MAKES_HASHED.matcher(text).lookingAt();
    facts.walksUnordered |= WALKS_UNORDERED.matcher(text).lookingAt();
    if (call.owner.startsWith(ClassFiles.SUPPORT_PACKAGE)) {
      return support(call, size, operands);
    }
    if (operands.size() == 1 && (call.name.equals("size") || call.name.equals("length"))) {
      return operands.get(0).part(size, Place.Length::new);
    }
    if (size > 0 && operands.size() == 1 && CONVERSION.matcher(call.name).matches()) {
      return operands.get(0).resized(size);
    }
    if (call.name.equals("<init>")) {
      if (call.desc.contains("Ljava/util/Comparator;")) {
        facts.givenComparator.addAll(operands.get(0).sources());
      }
      // The new object is on the stack already, so what it is made of is noted beside it.
      List<Operand> arguments = List.copyOf(operands.subList(1, operands.size()));
      for (Place created : operands.get(0).sources()) {
        if (created instanceof Place.Created) {
          facts.constructions.put(created, arguments);
          arguments.forEach(a -> facts.valuesOfCreated.add(Set.of(created), a.all()));
        }
      }
      return null;
    }
    Object made = FactoryLiterals.of(call, operands);
    if (made != null) {
      return Operand.of(size, new Place.Literal(made));
    }
    if (NUMBER_PARSER.matcher(call.name).matches() && !operands.isEmpty()) {
      facts.meet(operands.get(0), Operand.of(1, new Place.Literal(NUMERALS)));
    }
    if (FILLING.matcher(call.name).matches() && !operands.isEmpty()) {
      facts.filled.addAll(operands.get(0).sources());
    }
    if (CHANGES_FIRST_OPERAND.matcher(text).lookingAt() && !operands.isEmpty()) {
      facts.refilled.addAll(operands.get(0).sources());
      if (!OUTPUT.matcher(call.owner).matches()) {
        // As in byName.get(name).add(item).
        operands.get(0).ingredients().stream()
            .filter(Place.OfField.class::isInstance)
            .forEach(facts.refilled::add);
      }
    } else if (text.startsWith("java/lang/System.arraycopy")) {
      facts.refilled.addAll(operands.get(2).sources());
    }
    if (call.owner.equals("java/math/BigInteger")
        && (call.name.equals("equals") || call.name.equals("compareTo"))) {
      facts.equate(operands.get(0), operands.get(1));
    }
    if (!READ_ONLY.matcher(call.name).matches()) {
      operands.forEach(operand -> facts.mutated.addAll(operand.all()));
    }
    if (!OUTPUT.matcher(call.owner).matches() && !call.name.startsWith("format")) {
      for (int i = 0; i < operands.size(); i++) {
        for (int j = 0; j < i; j++) {
          facts.meet(operands.get(i), operands.get(j));
        }
      }
    }
    return size == 0 ? null : Operand.computed(size, Anonymous.OPAQUE, operands);
  }

  /** A contract passes the parts of a clause through {@code saw}, to show them in a failure. */
  private static @Nullable Operand support(
      MethodInsnNode call, int size, List<? extends Operand> operands) {
    if (size == 0) {
      return null;
    }
    return call.name.equals("saw")
        ? operands.getLast().resized(size)
        : Operand.computed(size, Anonymous.OPAQUE, operands);
  }
}
