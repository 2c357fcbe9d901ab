package dev.korat.jml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import dev.korat.jml.api.Target.Assumption;
import dev.korat.jml.api.Target.Input;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractCompilerTest {
  private static final String TREE =
      """
      package a.b;
      public class Tree {
        private static class Node { int key; Node left; /*@ invariant key >= 0; @*/ }
        private Node root;
        private int size;
        //@ invariant size >= 0;
        boolean repOK() { return true; }

        /*@ requires keys.length > 0;
          @ {| requires from == null; ensures size > 0; also requires size == 0; |} @*/
        private void graft(/*@ nullable @*/ Node from, /*@ nullable @*/ String[] keys) {}
      }
      """;

  @TempDir Path folder;

  @Test
  void describesATargetForTheEngine() throws Exception {
    Contracts contracts = new Workspace(folder).write("a/b/Tree.java", TREE).compile().translate();
    Target graft =
        contracts.targets().stream()
            .filter(t -> t.name().equals("graft"))
            .findFirst()
            .orElseThrow();

    assertThat(graft.descriptor()).isEqualTo("(La/b/Tree$Node;[Ljava/lang/String;)V");
    assertThat(graft.signature()).isEqualTo("graft(Node, String[])");
    assertThat(graft.contractClass()).isEqualTo("a.b.TreeContract");
    assertThat(graft.inputs())
        .containsExactly(
            new Input("this", "La/b/Tree;", false, false),
            new Input("from", "Ljava/lang/Object;", true, false),
            new Input("keys", "[Ljava/lang/String;", true, true));
    assertThat(graft.assumptions())
        .extracting(a -> a.clause().text(), Assumption::inputs)
        .containsExactly(
            tuple("invariant size >= 0", List.of(0)),
            tuple("repOK()", List.of(0)),
            tuple("invariant key >= 0", List.of(1)),
            tuple("requires keys.length > 0", List.of(2)),
            tuple("requires from == null also requires size == 0", List.of(1, 0)),
            tuple("invariant key >= 0", List.of(0)),
            tuple("invariant key >= 0", List.of(1)));
    assertThat(graft.cases())
        .extracting(Clause::text)
        .containsExactly("requires from == null", "requires size == 0");
  }

  @Test
  void marksEveryKindOfPreconditionAsOne() throws Exception {
    String source =
        "class A { /*@ pre n > 0; pre_redundantly n > 1; recommends n > 2; diverges false; @*/ static void f(int n) {} }";
    Contracts contracts = new Workspace(folder).write("A.java", source).compile().translate();

    assertThat(contracts.targets().get(0).assumptions())
        .extracting(a -> a.clause().text())
        .containsExactly("pre n > 0", "requires n > 1", "requires n > 2");
  }

  @Test
  void compilesTheContractsWithTheirSupport() throws Exception {
    Contracts contracts = new Workspace(folder).write("a/b/Tree.java", TREE).compile().translate();

    ContractCompiler.compile(
        contracts, List.of(folder.resolve("classes")), false, folder.resolve("out"));

    assertThat(folder.resolve("out/a/b/TreeContract.class")).exists();
    assertThat(folder.resolve("out/dev/korat/support/Build.class")).exists();
    assertThat(contracts.sources().values()).noneMatch(source -> source.contains("jspecify"));
  }

  @Test
  void writesAContractThatPeopleCanRead() throws Exception {
    Fixtures golden = Fixtures.read("golden");
    Contracts contracts =
        new Workspace(folder)
            .write("Stack.java", golden.files().get("Stack.java"))
            .compile()
            .translate();

    assertThat(contracts.sources().get("StackContract.java"))
        .isEqualToNormalizingNewlines(golden.files().get("StackContract.java"));
  }

  @Test
  void leavesFilesWithoutJmlAlone() throws Exception {
    Contracts contracts =
        new Workspace(folder)
            .write(
                "Broken.java",
                "//@formatter:off\n//@Override\nclass Broken extends { \"repOK ) } } /* ")
            .write(
                "Mail.java",
                "/** me@example.org */ class Mail { String s = \"//@ requires false;\"; }")
            .translate();

    assertThat(contracts)
        .isEqualTo(new Contracts(Map.of(), List.of(), List.of(), List.of(), List.of()));
  }

  @Test
  void warnsOfAnHeirThatItCannotRead() throws Exception {
    Contracts contracts =
        new Workspace(folder)
            .write("Base.java", "public class Base { /*@ ensures true; @*/ void f() {} }")
            .compile()
            .write("Heir.java", "public class Heir extends Base { int ### }")
            .translate();

    assertThat(contracts.targets()).extracting(Target::className).containsExactly("Base");
    assertThat(contracts.warnings())
        .singleElement()
        .matches(w -> w.clause().position().file().endsWith("Heir.java"));
  }

  @Test
  void readsTheProjectsEncodingAndLineEnds() throws Exception {
    String source =
        "public class A {\r\n\t//@ requires gr\u00f6\u00dfe != '\u00e9';\r\t//@ ensures true;\r\n\tvoid f(char gr\u00f6\u00dfe) {}\r\n}\r\n";
    Contracts contracts =
        new Workspace(folder, ISO_8859_1).write("A.java", source).compile().translate();

    assertThat(contracts.targets().get(0).assumptions().get(0).clause())
        .isEqualTo(
            new Clause(
                "requires gr\u00f6\u00dfe != '\u00e9'",
                new Position(folder.resolve("src/A.java"), 2, 6)));
    assertThat(contracts.targets().get(0).position().line()).isEqualTo(4);
    assertThat(contracts.sources().get("AContract.java")).matches("\\p{ASCII}*");
  }

  @Test
  void warnsOfAClassThatTheCompilerLeftOut() throws Exception {
    String body = " { /*@ ensures true; @*/ static void f() {} }";
    Contracts contracts =
        new Workspace(folder)
            .write("A.java", "class A" + body)
            .compile()
            .write("B.java", "class B" + body)
            .translate();

    assertThat(contracts.targets()).extracting(Target::className).containsExactly("A");
    assertThat(contracts.warnings()).singleElement().asString().contains("has no class file");
  }

  @Test
  void seesTheMembersThatLombokGenerates() throws Exception {
    Workspace workspace =
        new Workspace(folder)
            .write(
                "Point.java",
                "public class Point { private final int x; public Point(int x) { this.x = x; } public int getX() { return x; } int twice() { return 2 * x; } }")
            .compile()
            .write(
                "Point.java",
                "@lombok.Value public class Point { int x; /*@ invariant x >= 0; ensures \\result == 2 * getX(); @*/ int twice() { return 2 * x; } }");
    Contracts contracts = workspace.translate();

    assertThat(contracts.targets())
        .extracting(Target::signature)
        .containsExactly("twice()", "Point(int)");
    try (URLClassLoader loader = workspace.load(contracts, Map.of(), "8")) {
      Class<?> contract = loader.loadClass("PointContract");
      Object point = contract.getMethod("newPoint", int.class).invoke(null, 4);
      assertThat(contract.getMethod("twice", point.getClass()).invoke(null, point)).isEqualTo(8);
    }
  }
}
