package dev.korat.engine.search;

import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Made;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Recipe;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import dev.korat.engine.spec.Bounding;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/** Turns an input into the steps that build it. Isomorphic inputs give equal steps. */
public final class TestCases {
  private final List<Step> steps = new ArrayList<>();
  private final Map<Part, Value> values;
  private int results;

  private TestCases(Map<Part, Value> values) {
    this.values = values;
  }

  public static TestCase of(Part input) {
    return of(input, new HashMap<>());
  }

  /** Also notes what stands for each part. One that is not the roots is the only input. */
  public static TestCase of(Part input, Map<Part, Value> values) {
    TestCases builder = new TestCases(values);
    if (!(input.shape() instanceof Roots roots)) {
      return builder.build(input);
    }
    List<Choice> slots = input.slots();
    roots.keptClasses().forEach(type -> builder.steps.add(new Step.KeepStatics(type.getName())));
    for (int i = roots.inputCount(); i < slots.size(); i++) {
      Field field = roots.staticField(i);
      Value value = builder.valueOf(slots.get(i));
      builder.steps.add(new Step.SetStatic(owner(field), field.getName(), type(field), value));
    }
    List<Value> inputs = builder.valuesOf(slots.subList(0, roots.inputCount()));
    return new TestCase(List.copyOf(builder.steps), inputs);
  }

  /** The steps that build one value. */
  public static TestCase ofValue(Choice choice) {
    return new TestCases(new HashMap<>()).build(choice);
  }

  private TestCase build(Choice choice) {
    Value value = valueOf(choice);
    return new TestCase(List.copyOf(steps), List.of(value));
  }

  private List<Value> valuesOf(List<? extends Choice> choices) {
    return choices.stream().map(this::valueOf).toList();
  }

  private Value valueOf(Choice choice) {
    if (choice instanceof Constant constant) {
      return constant.value();
    }
    Part part = (Part) choice;
    if (!values.containsKey(part)) {
      if (part.shape() instanceof ClassShape shape) {
        object(part, shape);
      } else if (part.shape() instanceof ArrayShape shape) {
        array(part, shape.type());
      } else if (part.shape() instanceof InTurn link) {
        values.put(part, valuesOf(part.slots()).get(link.kept()));
      } else {
        built(part, (Recipe) part.shape());
      }
    }
    return Objects.requireNonNull(values.get(part));
  }

  private int name(Part part) {
    values.put(part, new Value.Result(results));
    return results++;
  }

  private void object(Part part, ClassShape shape) {
    int id = name(part);
    if (shape.isConstructed()) {
      invoke(id, Bounding.Group.constructorOf(shape.type()), List.of());
    } else {
      steps.add(new Step.Allocate(id, shape.type().getName()));
    }
    // An object that goes into a set that it holds itself must be able to hash itself by then.
    List<Integer> order =
        IntStream.range(0, part.slots().size()).boxed().collect(Collectors.toList());
    Set<Integer> late =
        order.stream()
            .filter(i -> leadsBackThroughRecipe(part.slots().get(i), part))
            .collect(Collectors.toSet());
    order.sort(Comparator.comparing(late::contains));
    for (int i : order) {
      Field field = shape.field(i);
      Value value = valueOf(part.slots().get(i));
      steps.add(new Step.SetField(id, owner(field), field.getName(), type(field), value));
    }
  }

  private static boolean leadsBackThroughRecipe(Choice choice, Part holder) {
    List<Part> reached = choice instanceof Part part ? part.reachable() : List.of();
    return reached.contains(holder) && reached.stream().anyMatch(p -> p.shape() instanceof Made);
  }

  private void array(Part part, Class<?> type) {
    int id = name(part);
    List<Choice> cells = part.slots();
    steps.add(new Step.NewArray(id, Type.getDescriptor(type), cells.size()));
    for (int i = 0; i < cells.size(); i++) {
      Value value = valueOf(cells.get(i));
      steps.add(new Step.SetCell(id, i, value));
    }
  }

  private void built(Part part, Recipe recipe) {
    Method adder = recipe.adder();
    List<Value> arguments = valuesOf(adder == null ? part.slots() : recipe.makerArguments());
    if (values.containsKey(part)) {
      return; // One of its arguments led back to it, and has built it.
    }
    if (recipe.mayThrow()) {
      steps.add(new Step.MayThrow());
    }
    invoke(name(part), recipe.maker(), arguments);
    int width = recipe.domains().size();
    for (int i = 0; adder != null && i < part.slots().size(); i += width) {
      List<Value> element = new ArrayList<>(List.of(valueOf(part)));
      element.addAll(valuesOf(part.slots().subList(i, i + width)));
      invoke(results++, adder, element);
    }
  }

  private void invoke(int result, Executable callee, List<Value> operands) {
    String owner = callee.getDeclaringClass().getName();
    if (callee instanceof Method method) {
      int receivers = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
      Value receiver = receivers == 0 ? null : operands.get(0);
      List<Value> arguments = List.copyOf(operands.subList(receivers, operands.size()));
      String descriptor = Type.getMethodDescriptor(method);
      steps.add(new Step.Invoke(result, owner, method.getName(), descriptor, receiver, arguments));
    } else {
      String descriptor = Type.getConstructorDescriptor((Constructor<?>) callee);
      steps.add(new Step.Invoke(result, owner, "<init>", descriptor, null, operands));
    }
  }

  private static String owner(Field field) {
    return field.getDeclaringClass().getName();
  }

  private static String type(Field field) {
    return Type.getDescriptor(field.getType());
  }
}
