package dev.korat.engine.instrument;

import dev.korat.engine.hook.Resumable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The resumable form of some assumptions.
 *
 * @param code null if they can only be run from the start
 * @param sharesState they keep something in static fields, which any other run may change
 * @param independent they neither change nor secretly read anything, unless the JDK calls back
 * @param mayCallBack they give objects to the JDK, which may call their methods
 * @param obstacles why there is no code, or what in it makes runs start again
 */
public record Resumption(
    @Nullable Resumable code,
    boolean sharesState,
    boolean independent,
    boolean mayCallBack,
    List<String> obstacles) {

  public static Resumption none(String reason) {
    return new Resumption(null, false, false, false, List.of(reason));
  }
}
