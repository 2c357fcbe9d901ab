package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Way;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the inference needs to know about classes that may be built through their API. */
public interface Sequences {
  /** Why a class is built field by field although nothing describes its fields. */
  String NO_OBJECT = "no constructor or factory gave an object";

  /** For where every class is built field by field. */
  Sequences NONE =
      new Sequences() {
        @Override
        public Way way(String className) {
          return Way.FIELDS;
        }

        @Override
        public Api api(String className) {
          return Api.of(className);
        }

        @Override
        public Reachable reachable(ResolvedType type, List<MethodId> users) {
          throw new UnsupportedOperationException("no sequences are run here");
        }
      };

  /**
   * What the calls of a class reach. With no state at all, its objects cannot be built that way.
   */
  record Reachable(Repertoire repertoire, States.Listing listing) {}

  /** The way that the settings prescribe, if any. */
  @Nullable Way way(String className);

  /** Why that is the way. */
  default String reason(String className) {
    return "builtBy says so";
  }

  Api api(String className);

  /** Takes the methods that will be given the objects, for the constants in them. */
  Reachable reachable(ResolvedType type, List<MethodId> users);
}
