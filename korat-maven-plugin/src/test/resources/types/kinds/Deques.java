package kinds;

import java.util.Deque;
import java.util.PriorityQueue;

/** A deque and a priority queue. */
public class Deques {
  static class Right {
    //@ requires !from.isEmpty();
    //@ ensures to.peekLast().equals(\old(from.peek()));
    static void move(PriorityQueue<Integer> from, Deque<Integer> to) {
      to.addLast(from.remove());
    }
  }

  static class Wrong {
    //@ requires !from.isEmpty();
    //@ ensures to.peekLast().equals(\old(from.peek()));
    static void move(PriorityQueue<Integer> from, Deque<Integer> to) {
      to.push(from.remove());
    }
  }
}
