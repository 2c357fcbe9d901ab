package dev.korat.plugin.emit;

import dev.korat.engine.model.Step.SetField;
import dev.korat.engine.model.Value;
import dev.korat.plugin.emit.Constructors.Field;
import dev.korat.plugin.emit.Constructors.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes an object as a call of a constructor, where one gives exactly its fields. */
final class Construction {
  private final Viewpoint view;
  private final Calls calls;

  /** What a field is to hold, and the expression for that. */
  record Wanted(SetField field, Value value, Code code) {}

  Construction(Viewpoint view, Calls calls) {
    this.view = view;
    this.calls = calls;
  }

  /** The fields that are not given are to be zero, false or null. */
  Optional<Code> of(Type type, List<Wanted> fields) {
    if (!view.canName(type)) {
      return Optional.empty();
    }
    Map<Field, Wanted> wanted = new HashMap<>();
    for (Wanted each : fields) {
      SetField field = each.field();
      String owner = ClassFiles.type(field.owner()).getInternalName();
      wanted.put(new Field(owner, field.name(), field.type()), each);
    }
    for (Constructors.Plain constructor : view.classes().constructors().of(type)) {
      String descriptor = constructor.method().desc;
      boolean callable =
          (constructor.method().access & Opcodes.ACC_DEPRECATED) == 0
              && calls.isPlain(
                  type, new ClassFiles.Member<>(constructor.owner(), constructor.method()));
      Optional<List<Code>> arguments = callable ? arguments(constructor, wanted) : Optional.empty();
      if (arguments.isPresent()) {
        return Optional.of(calls.call(type, "<init>", descriptor, null, arguments.get()));
      }
    }
    return Optional.empty();
  }

  private static Optional<List<Code>> arguments(
      Constructors.Plain constructor, Map<Field, Wanted> wanted) {
    Map<Field, Source> stores = constructor.stores();
    for (Map.Entry<Field, Wanted> field : wanted.entrySet()) {
      if (!stores.containsKey(field.getKey())
          && !Heap.isZero(Type.getType(field.getKey().descriptor()), field.getValue().value())) {
        return Optional.empty();
      }
    }
    Type[] parameters = Type.getArgumentTypes(constructor.method().desc);
    Map<Integer, Code> passed = new HashMap<>();
    for (Map.Entry<Field, Source> store : stores.entrySet()) {
      Type type = Type.getType(store.getKey().descriptor());
      Wanted field = wanted.get(store.getKey());
      boolean fits =
          store.getValue() instanceof Constructors.Parameter parameter
              ? parameters[parameter.index()].equals(type)
                  && passed.put(
                          parameter.index(), field == null ? Literals.zero(type) : field.code())
                      == null
              : gives(store.getValue(), type, field == null ? new Value.Null() : field.value());
      if (!fits) {
        return Optional.empty();
      }
    }
    List<Code> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.length; i++) {
      Code argument = passed.get(i);
      if (argument == null) {
        // A reader would wonder what a parameter that goes nowhere has to do with the test.
        return Optional.empty();
      }
      arguments.add(argument);
    }
    return Optional.of(arguments);
  }

  private static boolean gives(Source source, Type type, Value value) {
    if (!(source instanceof Constructors.Constant constant)) {
      return source == Constructors.Special.NULL && value instanceof Value.Null;
    }
    if (value instanceof Value.Literal literal) {
      return constant.value().equals(asOnTheStack(literal.value()));
    }
    return value instanceof Value.Null
        && type.getSort() < Type.ARRAY
        && Literals.isZero(constant.value());
  }

  private static Object asOnTheStack(Object value) {
    return switch (value) {
      case Boolean flag -> flag ? 1 : 0;
      case Character letter -> (int) letter;
      case Byte _, Short _ -> ((Number) value).intValue();
      default -> value;
    };
  }
}
