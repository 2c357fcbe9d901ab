package dev.korat.engine.search;

import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;

/** Turns an input into the steps that build it. Isomorphic inputs give equal steps. */
public final class TestCases {
  private final List<Step> steps = new ArrayList<>();
  private final Map<Part, Value> values = new HashMap<>();
  private int results;

  private TestCases() {}

  public static TestCase of(Part roots) {
    TestCases builder = new TestCases();
    List<Value> inputs = roots.slots().stream().map(builder::valueOf).toList();
    return new TestCase(List.copyOf(builder.steps), inputs);
  }

  private Value valueOf(Choice choice) {
    if (choice instanceof Constant constant) {
      return constant.value();
    }
    Part part = (Part) choice;
    Value known = values.get(part);
    if (known != null) {
      return known;
    }
    int id = results++;
    values.put(part, new Value.Result(id));
    if (part.shape() instanceof ClassShape shape) {
      object(id, shape, part.slots());
    } else {
      array(id, (ArrayShape) part.shape(), part.slots());
    }
    return new Value.Result(id);
  }

  private void object(int id, ClassShape shape, List<Choice> slots) {
    steps.add(new Step.Allocate(id, shape.type().getName()));
    for (int i = 0; i < slots.size(); i++) {
      Field field = shape.field(i);
      Value value = valueOf(slots.get(i));
      String owner = field.getDeclaringClass().getName();
      String type = Type.getDescriptor(field.getType());
      steps.add(new Step.SetField(id, owner, field.getName(), type, value));
    }
  }

  private void array(int id, ArrayShape shape, List<Choice> cells) {
    steps.add(new Step.NewArray(id, Type.getDescriptor(shape.type()), cells.size()));
    for (int i = 0; i < cells.size(); i++) {
      Value value = valueOf(cells.get(i));
      steps.add(new Step.SetCell(id, i, value));
    }
  }
}
