package dev.korat.engine.search;

/** The inputs that have been seen, each as a 64-bit hash that isomorphic inputs share. */
public final class Fingerprints {
  private long[] table = new long[1024];
  private int size;
  private Node[] order = new Node[0];

  /** Notes a complete candidate, and says whether it is new. */
  public boolean add(Candidate candidate) {
    return add(of(candidate));
  }

  /** Notes any well-mixed hash, and says whether it is new. */
  public boolean add(long hash) {
    long print = hash | 1;
    int at = find(table, print);
    if (table[at] == print) {
      return false;
    }
    table[at] = print;
    if (++size * 2 > table.length) {
      long[] larger = new long[table.length * 2];
      for (long known : table) {
        if (known != 0) {
          larger[find(larger, known)] = known;
        }
      }
      table = larger;
    }
    return true;
  }

  public boolean contains(Candidate candidate) {
    return contains(of(candidate));
  }

  public boolean contains(long hash) {
    return table[find(table, hash | 1)] != 0;
  }

  private static int find(long[] table, long print) {
    int at = (int) (print >>> 32) & (table.length - 1);
    while (table[at] != 0 && table[at] != print) {
      at = (at + 1) & (table.length - 1);
    }
    return at;
  }

  /** Numbers the objects breadth first, whatever the order in which they were read. */
  private long of(Candidate candidate) {
    Assignment assignment = candidate.assignment;
    if (order.length < assignment.liveCount) {
      order = new Node[2 * assignment.liveCount];
    }
    for (int i = 0; i < assignment.liveCount; i++) {
      assignment.live[i].number = -1;
    }
    order[0] = assignment.roots;
    int count = 1;
    long hash = 0;
    for (int i = 0; i < count; i++) {
      hash = mix(hash, (long) order[i].shape.hashCode() << 32 | order[i].slots.length);
      for (Slot slot : order[i].slots) {
        Node target = slot.target;
        if (target != null && target.number < 0) {
          target.number = count;
          order[count++] = target;
        }
        hash =
            mix(hash, target == null ? slot.constant.fingerprint() : ~(long) target.number << 40);
      }
    }
    return hash;
  }

  public static long mix(long hash, long value) {
    long mixed = (hash + value + 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 31) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 29;
  }
}
