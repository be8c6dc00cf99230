package tb_probes;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a user's classes: `Harness trace|quiet FOLDER CLASS METHOD`, where the method `main` means a whole program.
 *
 * <p>`trace` writes the log of one call. `quiet` answers any number of calls, as src/traced/caller.rs describes. Both
 * write to the real standard output, which the user's code never sees.
 *
 * <p>There are no lambdas here, because the first one costs a JVM a twentieth of a second.
 */
public final class Harness extends Thread implements Thread.UncaughtExceptionHandler {
    private static final int MOST_PRINTED = 16 << 20;
    private static final long STACK = 256L << 20;
    private static final long TICK_MILLISECONDS = 25;
    private static final String COPY = "Solution.java";

    private final OutputStream channel = new FileOutputStream(FileDescriptor.out);
    private final BufferedReader calls = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final String[] words;
    private long printed;
    /** How many calls have begun or ended, which is odd during one. */
    private volatile long turns;
    private volatile long allowedMilliseconds;

    private Harness(String[] words) {
        super(null, null, "main", STACK);
        this.words = words;
    }

    public static void main(String[] words) throws InterruptedException, IOException {
        Harness harness = new Harness(words);
        System.setOut(new PrintStream(harness.new Printer(), false, StandardCharsets.UTF_8));
        System.setErr(System.out);
        if (!harness.isWholeProgram()) System.setIn(InputStream.nullInputStream());
        if (words[0].equals("quiet")) {
            harness.start();
            harness.keepTime();
            Runtime.getRuntime().halt(0);
        }
        Probe.tracer = new Tracer(harness.channel);
        Thread.setDefaultUncaughtExceptionHandler(harness);
        Runtime.getRuntime().addShutdownHook(harness.new Ending());
        new Flusher().start();
        harness.start();
    }

    private boolean isWholeProgram() {
        return words[3].equals("main");
    }

    private Solver load() throws IOException {
        return new Solver(words[1], words[2], words[3]);
    }

    @Override
    public void run() {
        try {
            if (Probe.tracer == null) {
                answerCalls();
            } else if (isWholeProgram()) {
                load().runMain();
            } else {
                Probe.tracer.write("= " + load().call((List<?>) Arguments.parse(calls.readLine()).get(3), true));
                Probe.tracer.end("returned");
            }
        } catch (Throwable failure) {
            if (Probe.tracer != null) uncaughtException(this, failure);
        }
    }

    private void answerCalls() throws IOException {
        Solver solver = load();
        for (String line; (line = calls.readLine()) != null; ) {
            List<?> call = Arguments.parse(line);
            if (call.size() > 4) solver = load();
            Probe.tb_edit = ((Long) call.get(0)).intValue();
            Probe.stepsLeft = (Long) call.get(1);
            Probe.calls = printed = Probe.depth = 0;
            allowedMilliseconds = (Long) call.get(2);
            turns++;
            String reply;
            try {
                reply = "\"result\":" + solver.call((List<?>) call.get(3), false) + ",\"calls\":" + Probe.calls;
            } catch (Throwable failure) {
                String limit = limitOf(failure);
                reply = limit != null ? "\"limit\":\"" + limit + "\"" : "\"crash\":" + messageOf(failure) + ",\"line\":" + lineOf(failure);
            }
            synchronized (channel) {
                turns++;
                reply(reply);
            }
        }
    }

    private void reply(String members) throws IOException {
        channel.write(("{" + members + "}\n").getBytes(StandardCharsets.UTF_8));
    }

    /** By the processor's clock, so that a busy machine fails nobody. It is slow to load, so only a slow call asks it. */
    private void keepTime() throws InterruptedException, IOException {
        for (long turn = 0, ticks = 0, started = 0; isAlive(); join(TICK_MILLISECONDS)) {
            ticks = turn == turns && turn % 2 == 1 ? ticks + 1 : 0;
            turn = turns;
            if (ticks < 4) continue;
            @SuppressWarnings("deprecation") // Its successor needs Java 19.
            long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(getId()) / 1_000_000;
            if (ticks == 4) started = used;
            synchronized (channel) {
                if (used - started > allowedMilliseconds && turn == turns) {
                    reply("\"limit\":\"time\"");
                    Runtime.getRuntime().halt(0);
                }
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        Probe.on = false;
        String limit = limitOf(failure);
        Probe.tracer.end(limit != null ? "limit " + limit : "crash " + lineOf(failure) + " " + messageOf(failure));
    }

    private static String limitOf(Throwable failure) {
        if (failure instanceof Probe.Exceeded) return failure.getMessage();
        return failure instanceof StackOverflowError ? "depth" : failure instanceof OutOfMemoryError ? "memory" : null;
    }

    private static Throwable cause(Throwable failure) {
        return failure instanceof ExceptionInInitializerError ? failure.getCause() : failure;
    }

    private static int lineOf(Throwable failure) {
        for (StackTraceElement call : cause(failure).getStackTrace()) {
            if (COPY.equals(call.getFileName())) return Math.max(call.getLineNumber(), 0);
        }
        return 0;
    }

    private static String messageOf(Throwable failure) {
        String message = cause(failure).getMessage();
        return Values.text(cause(failure).getClass().getSimpleName() + (message == null ? "" : ": " + message), 0);
    }

    /** Stands in for standard output and standard error. */
    private final class Printer extends OutputStream {
        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if ((printed += length) > MOST_PRINTED) Probe.exceed("printed");
            if (Probe.tracer != null) Probe.tracer.write("P " + Values.json(new String(bytes, start, length, StandardCharsets.UTF_8)));
        }
    }

    /** A slow program's steps must not wait for the buffer to fill. */
    private static final class Flusher extends Thread {
        Flusher() {
            setDaemon(true);
        }

        @Override
        public void run() {
            while (true) {
                LockSupport.parkNanos(TICK_MILLISECONDS * 1_000_000);
                Probe.tracer.flush();
            }
        }
    }

    /** Runs when a whole program's last thread ends, when the code calls `exit`, and when the app's patience does. */
    private final class Ending extends Thread {
        @Override
        public void run() {
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().equals("SIGTERM handler")) Probe.tracer.end("limit time");
            }
            Probe.tracer.end(isWholeProgram() ? "returned" : "crash 0 " + Values.json(System.getenv("TB_SAY_EXITED")));
        }
    }
}
