import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Usage: WarmMain FOLDER CLASS ARGUMENT...
 *
 * <p>Runs a Java program on many inputs in one JVM; see judge/sandbox/protocol.h. Each input gets a
 * new class loader, and so new static fields.
 */
public final class WarmMain {
  private static final long SLICE_NANOS = 50_000_000;

  private final File folder;
  private final String mainClass;
  private final String[] arguments;
  private final Map<String, byte[]> classes = new HashMap<>();
  private final Locale locale = Locale.getDefault();

  // A program may close the standard streams, but the descriptors must stay.
  private final FileInputStream input = new FileInputStream(FileDescriptor.in) {
    @Override
    public void close() {}
  };
  private final FileOutputStream output = lasting(FileDescriptor.out);
  private final FileOutputStream errors = lasting(FileDescriptor.err);

  private final class ProgramLoader extends ClassLoader {
    ProgramLoader() {
      super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        if (!classes.containsKey(name)) {
          File file = new File(folder, name.replace('.', '/').concat(".class"));
          classes.put(name, Files.readAllBytes(file.toPath()));
        }
      } catch (IOException missing) {
        throw new ClassNotFoundException(name, missing);
      }
      byte[] code = classes.get(name);
      return defineClass(name, code, 0, code.length);
    }
  }

  private WarmMain(String[] words) {
    folder = new File(words[0]);
    mainClass = words[1];
    arguments = Arrays.copyOfRange(words, 2, words.length);
  }

  private static FileOutputStream lasting(FileDescriptor descriptor) {
    return new FileOutputStream(descriptor) {
      @Override
      public void close() {}
    };
  }

  private int runProgram() throws ReflectiveOperationException {
    System.setIn(new BufferedInputStream(input));
    System.setOut(new PrintStream(new BufferedOutputStream(output), true));
    System.setErr(new PrintStream(new BufferedOutputStream(errors), true));
    Locale.setDefault(locale);
    Method main = new ProgramLoader().loadClass(mainClass).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) arguments.clone());
      return 0;
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      return 1;
    }
  }

  private void serve() throws IOException, ReflectiveOperationException {
    try (RandomAccessFile inputFile = new RandomAccessFile("/proc/self/fd/0", "rw");
        InputStream start = new FileInputStream("/proc/self/fd/4");
        OutputStream records = new FileOutputStream("/proc/self/fd/5");
        OutputStream done = new FileOutputStream("/proc/self/fd/6")) {
      for (done.write(0); start.read() >= 0; done.write(0)) {
        ByteBuffer batch = ByteBuffer.wrap(Files.readAllBytes(new File("/proc/self/fd/3").toPath()))
                               .order(ByteOrder.nativeOrder());
        long end = System.nanoTime() + SLICE_NANOS;
        for (long began = System.nanoTime(); batch.hasRemaining() && began < end;
            began = System.nanoTime()) {
          byte[] text = new byte[batch.getInt()];
          batch.get(text);
          inputFile.seek(0);
          inputFile.write(text);
          inputFile.setLength(text.length);
          input.getChannel().position(0);
          int status = runProgram();
          if (Thread.activeCount() > 1) {
            return;
          }
          records.write(ByteBuffer.allocate(20)
                  .order(ByteOrder.nativeOrder())
                  .putInt(status)
                  .putInt((int) ((System.nanoTime() - began) / 1000))
                  .putInt((int) output.getChannel().position())
                  .putInt((int) errors.getChannel().position())
                  .array());
        }
      }
    }
  }

  // When it ends early, the judge runs that input in a fresh process.
  public static void main(String[] words) throws IOException, ReflectiveOperationException {
    try {
      new WarmMain(words).serve();
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
