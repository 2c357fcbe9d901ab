package dev.korat.plugin.launch;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import dev.korat.plugin.report.Console;
import java.lang.reflect.Type;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** One line between Maven's JVM and that of a toolchain. */
record Message(Kind kind, JsonElement content) {
  /** The JVM itself may write to the same stream, if options in the environment tell it to. */
  private static final String MARK = "korat-message ";

  private static final Gson JSON =
      new GsonBuilder()
          .registerTypeHierarchyAdapter(Path.class, asText(Path::of))
          .registerTypeHierarchyAdapter(Charset.class, asText(Charset::forName))
          .create();

  enum Kind {
    /** From Maven: a part of the task, or the answer to a question. */
    VALUE,
    /** Either way: the build must fail, for a reason that the user can act on. */
    FAILURE,
    INFO,
    WARNING,
    STATUS,
    /** A question: which JUnit? */
    FRAMEWORK,
    /** A question: will these tests run? */
    WRITTEN,
    DONE
  }

  static Message of(Kind kind, Object content) {
    return new Message(kind, JSON.toJsonTree(content));
  }

  static Optional<Message> in(String line) {
    int mark = line.indexOf(MARK);
    return mark < 0
        ? Optional.empty()
        : Optional.of(JSON.fromJson(line.substring(mark + MARK.length()), Message.class));
  }

  <T> T as(Class<T> type) {
    return JSON.fromJson(content, type);
  }

  String text() {
    return content.getAsString();
  }

  /** UTF-8 has no form for a lone surrogate, and JSON has an escape for it. */
  String line() {
    return MARK + Console.printable(JSON.toJson(this));
  }

  private interface Adapter extends JsonSerializer<Object>, JsonDeserializer<Object> {}

  private static Adapter asText(Function<String, Object> parser) {
    return new Adapter() {
      @Override
      public JsonElement serialize(Object value, Type type, JsonSerializationContext context) {
        return new JsonPrimitive(value.toString());
      }

      @Override
      public Object deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
        return parser.apply(json.getAsString());
      }
    };
  }
}
