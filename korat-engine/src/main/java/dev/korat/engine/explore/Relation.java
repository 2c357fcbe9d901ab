package dev.korat.engine.explore;

import dev.korat.engine.finitization.Assembly;
import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Monitor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What {@code equals} or {@code compareTo} answers among a group of objects, and the few of them
 * that look wrong. It only suggests, and makes no verdict.
 */
final class Relation {
  private static final long STEPS_TO_BUILD = 200_000;
  private static final long STEPS_TO_ASK = 10_000;

  /** An exception takes far longer than its steps say. */
  private static final long STEPS_OF_THROW = 1_000;

  /** An object, and its answers about the others by their numbers. */
  private static final class Member {
    final Choice calls;
    final Object object;

    /** Those that it equals, or is not greater than. */
    final BitSet related = new BitSet();

    /** Those that it equals, or is not less than. */
    final BitSet converse = new BitSet();

    final BitSet failed = new BitSet();
    @Nullable Integer hash;

    Member(Choice calls, Object object) {
      this.calls = calls;
      this.object = object;
    }
  }

  private final Monitor monitor;
  private final boolean orders;
  private final long lastStep;
  private final List<Member> members = new ArrayList<>();

  Relation(Monitor monitor, boolean orders, long lastStep) {
    this.monitor = monitor;
    this.orders = orders;
    this.lastStep = lastStep;
  }

  /**
   * For each way in which the answers do not fit together, the first three objects that show it.
   */
  List<List<Choice>> suspectsAmong(List<Choice> group) {
    monitor.cleanUp();
    monitor.heap = null;
    group.stream().filter(Relation::needsNoCandidate).forEach(this::add);
    monitor.deferRollBack();
    List<List<Choice>> suspects = new ArrayList<>();
    addFirstPair(suspects, (a, b) -> members.get(a).failed.get(b));
    addFirstPair(suspects, this::isLopsided);
    addFirstPair(suspects, this::hashesDiffer);
    addFirstIntransitive(suspects);
    return suspects;
  }

  private static boolean needsNoCandidate(Choice choice) {
    return !(choice instanceof Part part)
        || part.reachable().stream().noneMatch(each -> each.shape() instanceof ClassShape);
  }

  private void add(Choice calls) {
    Object object = attempt(STEPS_TO_BUILD, () -> new Assembly().valueOf(calls)).orElse(null);
    if (object != null) {
      Member member = new Member(calls, object);
      member.hash = orders ? null : attempt(STEPS_TO_ASK, object::hashCode).orElse(null);
      int last = members.size();
      members.add(member);
      for (int other = 0; other < last; other++) {
        ask(other, last);
        ask(last, other);
      }
      ask(last, last);
    }
  }

  private void ask(int a, int b) {
    Member left = members.get(a);
    Object right = members.get(b).object;
    Integer sign = attempt(STEPS_TO_ASK, () -> compare(left.object, right)).orElse(null);
    left.failed.set(b, sign == null);
    left.related.set(b, sign != null && sign <= 0);
    left.converse.set(b, sign != null && (orders ? sign >= 0 : sign == 0));
  }

  @SuppressWarnings("unchecked") // The target is the compareTo of their class.
  private int compare(Object left, Object right) {
    return orders ? ((Comparable<Object>) left).compareTo(right) : left.equals(right) ? 0 : 1;
  }

  /** Empty if the code under test throws, or has no steps left. */
  private <T> Optional<T> attempt(long steps, Supplier<@Nullable T> code) {
    if (monitor.spent() >= lastStep) {
      return Optional.empty();
    }
    monitor.begin(steps);
    try {
      T result = code.get();
      return monitor.isStopped() ? Optional.empty() : Optional.ofNullable(result);
    } catch (Throwable e) {
      monitor.refuseIfHalted();
      monitor.charge(STEPS_OF_THROW);
      return Optional.empty();
    }
  }

  private boolean areKnown(int a, int b) {
    return !members.get(a).failed.get(b) && !members.get(b).failed.get(a);
  }

  private boolean isLopsided(int a, int b) {
    Member left = members.get(a);
    return areKnown(a, b)
        && (left.related.get(b) != members.get(b).converse.get(a)
            || (a == b && !left.related.get(a)));
  }

  private boolean hashesDiffer(int a, int b) {
    Integer mine = members.get(a).hash;
    Integer theirs = members.get(b).hash;
    return members.get(a).related.get(b) && mine != null && theirs != null && !mine.equals(theirs);
  }

  private void addFirstPair(List<List<Choice>> suspects, BiPredicate<Integer, Integer> suspect) {
    for (int b = 0; b < members.size(); b++) {
      for (int a = 0; a < members.size(); a++) {
        if (suspect.test(a, b)) {
          suspects.add(triple(a, b, a));
          return;
        }
      }
    }
  }

  private void addFirstIntransitive(List<List<Choice>> suspects) {
    for (int a = 0; a < members.size(); a++) {
      Member first = members.get(a);
      for (int b = first.related.nextSetBit(0); b >= 0; b = first.related.nextSetBit(b + 1)) {
        BitSet missing = (BitSet) members.get(b).related.clone();
        missing.andNot(first.related);
        missing.andNot(first.failed);
        int c = missing.nextSetBit(0);
        if (c >= 0) {
          // The oracle's laws start from one particular pair of the three.
          suspects.addAll(List.of(triple(a, b, c), triple(b, c, a), triple(c, a, b)));
          return;
        }
      }
    }
  }

  private List<Choice> triple(int a, int b, int c) {
    return List.of(members.get(a).calls, members.get(b).calls, members.get(c).calls);
  }
}
