import java.awt.image.BufferedImage;
import java.io.*;
import java.lang.invoke.*;
import java.net.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.*;
import javax.imageio.ImageIO;

/** A method's name starts with what it is to be stopped for. The test fills in FOLDER and PORT. */
public class Effects {
  static File fresh() { return new File("FOLDER", "fresh"); }

  static File kept() { return new File("FOLDER", "kept"); }

  static class Kept extends File {
    Kept() { super("FOLDER", "kept"); }
  }

  static class Line extends Socket {
    Line() throws IOException { super(InetAddress.getLoopbackAddress(), PORT); }
  }

  static class Eager {
    static { kept().delete(); }

    static void touch() {}
  }

  interface Action extends Serializable { boolean run(); }

  //@ ensures true;
  static void fileBySubclass() { new Kept().delete(); }

  //@ ensures true;
  static void fileByProvider() throws IOException { FileSystems.getDefault().provider().delete(kept().toPath()); }

  //@ ensures true;
  static void fileByZip() throws IOException { FileSystems.newFileSystem(fresh().toPath(), Map.of("create", "true")).close(); }

  //@ ensures true;
  static void fileByHandler() throws IOException { new FileHandler(fresh().getPath()).close(); }

  //@ ensures true;
  static void fileByPreferences() { java.util.prefs.Preferences.userRoot().put("key", "value"); }

  //@ ensures true;
  static void fileByImage() throws IOException { ImageIO.write(new BufferedImage(1, 1, 1), "png", fresh()); }

  //@ ensures true;
  static void fileByRandomAccess() throws IOException { new RandomAccessFile(fresh(), "rw").close(); }

  //@ ensures true;
  static void fileByChannel() throws IOException { FileChannel.open(fresh().toPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE).close(); }

  //@ ensures true;
  static void fileByLibrary() { Shredder.shred(kept()); }

  //@ ensures true;
  static void fileByInitialiser() { Eager.touch(); }

  //@ ensures true;
  static void fileByLateThread() { CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(kept()::delete); }

  //@ ensures true;
  static void fileByReflection() throws Exception { FileWriter.class.getConstructor(File.class).newInstance(fresh()).close(); }

  //@ ensures true;
  static void fileByHandle() throws Throwable { MethodHandles.lookup().findVirtual(File.class, "delete", MethodType.methodType(boolean.class)).invoke(kept()); }

  //@ ensures true;
  static void fileBySerializableLambda() { Action action = kept()::delete; action.run(); }

  //@ ensures \result;
  static boolean fileAfterViolation(int n) { return n == 2 && kept().delete(); }

  //@ ensures true;
  static void process() throws IOException { new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start(); }

  //@ ensures true;
  static void connectionBySubclass() throws IOException { new Line().close(); }

  //@ ensures true;
  static void connectionByUrl() throws IOException { URI.create("http://127.0.0.1:PORT/").toURL().openStream().close(); }

  //@ ensures \result == 4;
  static long harmlessReads() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(kept(), "r");
        FileChannel channel = FileChannel.open(kept().toPath(), StandardOpenOption.READ);
        InputStream resource = Effects.class.getResource("Effects.class").openStream()) {
      return Math.min(file.length(), Files.copy(kept().toPath(), new ByteArrayOutputStream()));
    }
  }

  //@ ensures true;
  static void harmlessLogging() { Logger.getGlobal().fine("logged"); System.err.print(""); }

  //@ ensures \result;
  static boolean allowed() throws IOException {
    return Files.exists(Files.writeString(Path.of("FOLDER", "allowed"), "written"));
  }
}
