package dev.korat.plugin.shard;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.Value;
import java.io.Serializable;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** JSON for test cases. A value of one of several types is written as {@code {"Type": value}}. */
final class StoredJson {
  /** Literals are written as text, as JSON has no form for NaN, and none that keeps -0.0. */
  private static final Map<String, Function<String, Serializable>> LITERALS =
      Map.of(
          "String", text -> text,
          "Character", text -> text.charAt(0),
          "Boolean", Boolean::valueOf,
          "Byte", Byte::valueOf,
          "Short", Short::valueOf,
          "Integer", Integer::valueOf,
          "Long", Long::valueOf,
          "Float", Float::valueOf,
          "Double", Double::valueOf);

  static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .registerTypeAdapter(Step.class, new Sealed(Step.class))
          .registerTypeAdapter(Value.class, new Sealed(Value.class))
          .create();

  private StoredJson() {}

  private static JsonElement tagged(Object value, JsonElement content) {
    JsonObject json = new JsonObject();
    json.add(value.getClass().getSimpleName(), content);
    return json;
  }

  private static Map.Entry<String, JsonElement> only(JsonElement json) {
    return json.getAsJsonObject().entrySet().iterator().next();
  }

  private static Value.Literal literal(JsonElement json) {
    Function<String, Serializable> parser = LITERALS.get(only(json).getKey());
    if (parser == null) {
      throw new JsonParseException("no literal: " + json);
    }
    return new Value.Literal(parser.apply(only(json).getValue().getAsString()));
  }

  private record Sealed(Class<?> base) implements JsonSerializer<Object>, JsonDeserializer<Object> {
    @Override
    public JsonElement serialize(Object value, Type type, JsonSerializationContext context) {
      return tagged(
          value,
          value instanceof Value.Literal literal
              ? tagged(literal.value(), context.serialize(literal.value().toString()))
              : context.serialize(value));
    }

    @Override
    public Object deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
      Class<?> kind =
          Stream.of(base.getPermittedSubclasses())
              .filter(permitted -> permitted.getSimpleName().equals(only(json).getKey()))
              .findFirst()
              .orElseThrow(
                  () -> new JsonParseException("no " + base.getSimpleName() + ": " + json));
      JsonElement content = only(json).getValue();
      return kind == Value.Literal.class ? literal(content) : context.deserialize(content, kind);
    }
  }
}
