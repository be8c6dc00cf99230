package tb_probes;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a user's classes: `Harness FOLDER CLASS METHOD [ARGUMENT...]`, where the method `main` means a whole program.
 *
 * <p>src/traced/protocol.rs describes the settings, the requests and the replies. They and the log go by the real
 * standard streams, which the user's code never sees.
 *
 * <p>There are no lambdas here, because the first one costs a JVM a twentieth of a second.
 */
public final class Harness extends Thread implements Thread.UncaughtExceptionHandler {
    private static final long MOST_PRINTED = Long.parseLong(System.getenv("TB_MOST_PRINTED"));
    private static final long STACK_BYTES = 256L << 20;
    private static final long NANOSECONDS_BETWEEN_FLUSHES = 25_000_000;

    private final OutputStream channel = new FileOutputStream(FileDescriptor.out);
    private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final String folder;
    private final String className;
    private final String methodName;
    private final String[] programArguments;
    private long printed;

    private Harness(String[] words) {
        super(null, null, "main", STACK_BYTES);
        folder = words[0];
        className = words[1];
        methodName = words[2];
        programArguments = Arrays.copyOfRange(words, 3, words.length);
    }

    public static void main(String[] words) throws InterruptedException, IOException {
        Harness harness = new Harness(words);
        if (System.getenv("TB_MODE").equals("plain")) {
            new PlainRun(harness.newSolver(), harness.isWholeProgram() ? harness.programArguments : null, STACK_BYTES).start();
            return;
        }
        System.setOut(new PrintStream(harness.new Printer(), false, StandardCharsets.UTF_8));
        System.setErr(System.out);
        if (!harness.isWholeProgram()) System.setIn(InputStream.nullInputStream());
        if (!System.getenv("TB_MODE").equals("trace")) {
            harness.start();
            harness.join();
            Runtime.getRuntime().halt(0);
        }
        Probe.tracer = new Tracer(harness.channel);
        Thread.setDefaultUncaughtExceptionHandler(harness);
        Runtime.getRuntime().addShutdownHook(harness.new Ending());
        new Flusher().start();
        harness.start();
    }

    private boolean isWholeProgram() {
        return methodName.equals("main");
    }

    private Solver newSolver() throws IOException {
        return new Solver(folder, className, methodName);
    }

    @Override
    public void run() {
        try {
            if (Probe.tracer == null) {
                answerRequests();
            } else if (isWholeProgram()) {
                newSolver().runMain(programArguments, true);
            } else {
                List<?> arguments = (List<?>) Json.parse(requests.readLine()).get("arguments");
                Probe.tracer.write("= " + newSolver().call(arguments, true));
                Probe.tracer.end("returned");
            }
        } catch (Throwable failure) {
            if (Probe.tracer != null) uncaughtException(this, failure);
        }
    }

    private void answerRequests() throws IOException {
        Solver solver = newSolver();
        if (System.getenv("TB_KEEP_PRINTED") != null) {
            OutputStream file = new FileOutputStream(new File(System.getenv("TB_SCRATCH"), "output"), true);
            System.setOut(new PrintStream(new BufferedOutputStream(file), false, StandardCharsets.UTF_8));
        }
        send("ready");
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Map<?, ?> request = Json.parse(line);
            if ((Boolean) request.get("fresh")) solver = newSolver();
            Probe.tb_edit = ((Long) request.get("edit")).intValue();
            String outcome = isWholeProgram() ? new ProgramRun().outcome(solver, request) : call(solver, request);
            System.out.flush();
            send("{\"steps\":" + Probe.steps + ",\"calls\":" + Probe.calls + ",\"outcome\":" + outcome + "}");
        }
    }

    /** The outcome of one untraced call, as JSON. */
    private static String call(Solver solver, Map<?, ?> request) {
        try {
            // The class's set-up is no part of the call.
            Probe.startCounting(Long.MAX_VALUE);
            solver.load();
            Probe.startCounting((Long) request.get("steps"));
            String value = solver.call((List<?>) request.get("arguments"), false);
            return "{\"returned\":{\"value\":" + value + ",\"arguments\":" + Values.json(solver.argumentsAndResultVariable()) + "}}";
        } catch (Throwable failure) {
            return Failures.outcome(failure);
        }
    }

    private void send(String line) throws IOException {
        channel.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        Probe.on = false;
        String limit = Failures.limitOf(failure);
        Probe.tracer.end(limit != null ? "limit " + limit : "failed " + Failures.json(failure));
    }

    /** Stands in for standard output and standard error. What an untraced call prints is dropped. */
    private final class Printer extends OutputStream {
        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (Probe.tracer == null) return;
            printed += length;
            if (printed > MOST_PRINTED) Probe.exceed("printed");
            Probe.tracer.write("P " + Values.json(new String(bytes, start, length, StandardCharsets.UTF_8)));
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
                LockSupport.parkNanos(NANOSECONDS_BETWEEN_FLUSHES);
                Probe.tracer.flush();
            }
        }
    }

    /** Runs when a whole program's last thread ends, when the code calls `exit`, and when the app interrupts it. */
    private final class Ending extends Thread {
        @Override
        public void run() {
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().equals("SIGTERM handler")) Probe.tracer.end("limit time");
            }
            Probe.tracer.end(isWholeProgram() ? "returned" : "failed " + Failures.json("exited", "", 0));
        }
    }
}
