package dev.korat.engine.search;

import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Made;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The slots and objects of one search, made when they are first needed and then kept. */
final class Store {
  private record PoolKey(Shape shape, int length) {}

  /** A slot or a constant takes some 100 bytes, and the code under test needs room too. */
  private static final long MOST_SIZE = Runtime.getRuntime().maxMemory() / 400;

  private long size;
  private final Roots roots;
  private final Extent extent;
  private final Map<Class<?>, Long> hostSlots = new HashMap<>();
  private final Candidate candidate;
  private final Map<Domain, Options> options = new HashMap<>();
  private final Map<PoolKey, Pool> pools = new HashMap<>();

  /** Slots are numbered from 1, as the mark 0 means "not a candidate". */
  private Slot[] slots = new Slot[64];

  private int slotCount = 1;

  /** Some objects have fields that must be renewed after a call. */
  boolean renews;

  /** Some objects are made by recipes. */
  boolean builds;

  Store(Roots roots, Extent extent, Candidate candidate) {
    this.roots = roots;
    this.extent = extent;
    this.candidate = candidate;
  }

  /** The slot with this number. A copy of an object from an earlier search may name none. */
  @Nullable Slot slot(int id) {
    return id < slotCount ? slots[id] : null;
  }

  /** Whether any object that the search can come to is made by a recipe. */
  boolean mayBuild() {
    return Inferred.domainsOf(roots).stream()
        .anyMatch(domain -> domain.shapes().stream().anyMatch(Made.class::isInstance));
  }

  int slotCount() {
    return slotCount;
  }

  Pool pool(Shape shape, int length) {
    return pools.computeIfAbsent(
        new PoolKey(shape, length),
        key -> new Pool(shape, length, extent.scope(), hasSeveralHosts(shape)));
  }

  /** With just one instance of the class around them, confined objects are all that one's. */
  private boolean hasSeveralHosts(Shape shape) {
    Class<?> host = shape instanceof ClassShape objects ? objects.host() : null;
    return host != null && hostSlots.computeIfAbsent(host, this::countHostSlots) > 1;
  }

  private long countHostSlots(Class<?> host) {
    Predicate<Domain> holdsHost =
        domain ->
            domain.outer() == null
                && domain.shapes().stream()
                    .anyMatch(s -> s instanceof ClassShape c && host.isAssignableFrom(c.type()));
    long inRoots = roots.domains().stream().filter(holdsHost).count();
    boolean elsewhere =
        Inferred.domainsOf(roots).stream()
            .anyMatch(
                d -> !roots.domains().contains(d) && (holdsHost.test(d) || d.outer() != null));
    return elsewhere ? Long.MAX_VALUE : inRoots;
  }

  Node node(Pool pool, int ordinal) {
    while (ordinal >= pool.nodes.length) {
      Node node = create(pool.shape, pool.length, pool.nodes.length);
      node.pool = pool;
      pool.nodes = Arrays.copyOf(pool.nodes, pool.nodes.length + 1);
      pool.nodes[pool.nodes.length - 1] = node;
    }
    return pool.nodes[ordinal];
  }

  Node create(Shape shape, int length, int ordinal) {
    int count = shape.domains().size() * (shape.isSequence() ? length : 1);
    grow(count);
    Node node = newNode(shape, length, ordinal);
    node.slots = new Slot[count];
    if (slotCount + node.slots.length > slots.length) {
      slots = Arrays.copyOf(slots, 2 * (slotCount + node.slots.length));
    }
    for (int i = 0; i < node.slots.length; i++) {
      Slot slot = new Slot(slotCount, node, i, options.computeIfAbsent(shape.domain(i), this::of));
      slots[slotCount++] = slot;
      node.slots[i] = slot;
      node.arm(slot);
    }
    return node;
  }

  private void grow(int more) {
    size += more;
    if (size > MOST_SIZE) {
      throw candidate.refuseSize();
    }
  }

  private Node newNode(Shape shape, int length, int ordinal) {
    if (shape instanceof ClassShape type) {
      renews |= !type.renewedFields().isEmpty();
      return new ObjectNode(
          type, candidate.unhurried(() -> type.instance(extent.scope(), ordinal)));
    }
    if (shape instanceof ArrayShape array) {
      return new ArrayNode(array, length);
    }
    builds |= shape instanceof Made;
    return shape instanceof Made made
        ? new BuiltNode(made, candidate)
        : new RootNode((Roots) shape);
  }

  private Options of(Domain domain) {
    List<Pool> domainPools = new ArrayList<>();
    Extent larger = new Extent(extent.scope() + 2, extent.values());
    boolean grows = false;
    for (Shape shape : domain.shapes(extent)) {
      grows |= shape.isSequence() && !domain.lengths(extent).equals(domain.lengths(larger));
      for (int length : shape.isSequence() ? domain.lengths(extent) : List.of(0)) {
        domainPools.add(pool(shape, length));
      }
    }
    List<Constant> constants = domain.constants(extent);
    grow(constants.size());
    grows |= !fingerprints(constants).equals(fingerprints(domain.constants(larger)));
    return new Options(domain, constants, domainPools, grows);
  }

  private static List<Long> fingerprints(List<Constant> constants) {
    return constants.stream().map(Constant::fingerprint).toList();
  }
}
