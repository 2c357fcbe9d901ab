package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.spec.ValueSet;

/**
 * Finds the values that an invariant fixes outside a domain, such as a stored sum or the length of
 * a buffer. When a candidate is rejected just after two numbers were found to differ, each slot
 * that holds one of them, and that the assumptions test for equality, is offered the other.
 */
final class Offers {
  private Offers() {}

  static void make(Assignment assignment, long left, long right) {
    for (int i = 0; i < assignment.depth; i++) {
      Slot slot = assignment.stack[i];
      // An offered value makes no offers for its own slot, or two slots could drive each other on.
      if (slot.options.domain.isDerived() && slot.option >= 0) {
        long held = slot.target == null ? slot.constant.bits() : slot.target.length();
        if (held == left || held == right) {
          offer(assignment.store, slot, held == left ? right : left);
        }
      }
    }
  }

  private static void offer(Store store, Slot slot, long wanted) {
    Options options = slot.options;
    Node target = slot.target;
    if (options.has(wanted)) {
      return;
    }
    Scalar scalar = options.domain.scalar();
    if (target != null
        && target.shape.isSequence()
        && wanted >= 0
        && wanted <= ValueSet.MAX_LENGTH) {
      slot.offer(options.extraOption(wanted, () -> store.pool(target.shape, (int) wanted)));
    } else if (scalar != null && scalar.isIntegral() && scalar.holds(wanted)) {
      slot.offer(options.extraOption(wanted, () -> scalar.constant(wanted, Constant.BEYOND)));
    }
  }
}
