package dev.korat.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.Finitization;
import dev.korat.Structures;
import dev.korat.Values;
import dev.korat.engine.subjects.BinaryTree;
import dev.korat.engine.subjects.OrderedTree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import korat.finitization.IClassDomain;
import korat.finitization.IFinitization;
import korat.finitization.IObjSet;
import korat.finitization.impl.FinitizationFactory;
import org.junit.jupiter.api.Test;

/** The stream, over both APIs. */
class StructuresTest {

  static final class Pair {
    final List<Token> all = new ArrayList<>();
    String label = "as constructed";
    Object first;
    Object second;

    boolean repOK() {
      return true;
    }

    static IFinitization tokens(int interchangeable) {
      IFinitization f = FinitizationFactory.create(Pair.class);
      IClassDomain tokens = f.createClassDomain(Token.class, 3);
      tokens.includeInIsomorphismCheck(interchangeable == 1);
      f.addAll("all", (IObjSet) f.createObjSet(tokens));
      return both(f, tokens);
    }

    static IFinitization words(int interchangeable) {
      IFinitization f = FinitizationFactory.create(Pair.class);
      IClassDomain words = f.createClassDomain(String.class);
      words.addObjects(List.of("x", "y", "z"));
      words.includeInIsomorphismCheck(interchangeable == 1);
      return both(f, words);
    }

    private static IFinitization both(IFinitization f, IClassDomain values) {
      f.set("first", f.createObjSet(values));
      f.set("second", f.createObjSet(values));
      return f;
    }
  }

  static final class Token {}

  private static List<Pair> pairs(String finitization, int interchangeable) {
    return Structures.of(Pair.class)
        .finitizationMethod(finitization)
        .arguments(interchangeable)
        .stream()
        .toList();
  }

  @Test
  void givesNewObjectsOfTheCallersOwnClasses() {
    List<BinaryTree> trees = Structures.of(BinaryTree.class).scope(3).stream().toList();
    assertThat(trees)
        .hasSize(1 + 1 + 2 + 5)
        .doesNotHaveDuplicates()
        .allMatch(tree -> tree.getClass() == BinaryTree.class);
  }

  @Test
  void followsAFinitization() {
    Finitization<OrderedTree> bounds =
        Finitization.of(OrderedTree.class)
            .objects(OrderedTree.Node.class, 4)
            .field("size", Values.of(4))
            .field("Node.red", Values.of(false));
    assertThat(Structures.of(bounds).predicate("isSearchTree").stream()).hasSize(14);
  }

  @Test
  void aClassicFieldThatIsNotSetKeepsWhatItsConstructorGaveIt() {
    assertThat(pairs("words", 1))
        .isNotEmpty()
        .allMatch(pair -> pair.label.equals("as constructed"));
  }

  @Test
  void aClassDomainCanBeLeftOutOfTheIsomorphismCheck() {
    assertThat(pairs("words", 1))
        .extracting(pair -> pair.first + "" + pair.second)
        .containsExactly("xx", "xy");
    assertThat(pairs("words", 0)).hasSize(3 * 3);
    assertThat(pairs("tokens", 1)).hasSize(2);
    assertThat(pairs("tokens", 0)).hasSize(3 * 3);
  }

  @Test
  void addAllFillsACollectionWithTheObjectsThatTheFieldsDrawOn() {
    assertThat(pairs("tokens", 0))
        .extracting(pair ->
            pair.all.size()
                + ":"
                + pair.all.indexOf((Token) pair.first)
                + pair.all.indexOf((Token) pair.second))
        .containsExactly("3:00", "3:01", "3:02", "3:10", "3:11", "3:12", "3:20", "3:21", "3:22");
  }

  @Test
  void aStreamThatIsClosedEarlySearchesNoFurther() {
    Iterator<Pair> rest;
    try (Stream<Pair> pairs =
        Structures.of(Pair.class).finitizationMethod("words").arguments(0).stream()) {
      rest = pairs.iterator();
      assertThat(rest.next().first).isEqualTo("x");
    }
    assertThat(rest.hasNext()).isFalse();
  }
}
