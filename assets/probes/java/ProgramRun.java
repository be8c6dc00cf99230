package tb_probes;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One untraced run of a whole program, from the file `input` to the file `output`. */
final class ProgramRun implements Thread.UncaughtExceptionHandler {
    /** Null unless whole programs are being run untraced. */
    static volatile ProgramRun current;

    private final File folder = new File(System.getenv("TB_SCRATCH"));
    private PrintStream output;
    /** How it ended, as JSON. The first end of any thread counts. */
    private String outcome;

    String outcome(Solver solver, Map<?, ?> request) throws IOException {
        current = this;
        Thread.setDefaultUncaughtExceptionHandler(this);
        output = new PrintStream(new BufferedOutputStream(new FileOutputStream(new File(folder, "output"))), false, StandardCharsets.UTF_8);
        try (InputStream input = new BufferedInputStream(new FileInputStream(new File(folder, "input")))) {
            System.setIn(input);
            System.setOut(output);
            Probe.startCounting((Long) request.get("steps"));
            runToTheEnd(solver, ((List<?>) request.get("arguments")).toArray(new String[0]));
        }
        end("{\"exited\":0}");
        return outcome;
    }

    /** Contest code often does its work in a thread of its own, to get a larger stack. */
    private void runToTheEnd(Solver solver, String[] words) {
        Set<Thread> earlier = runningThreads();
        try {
            solver.runMain(words, false);
            for (Thread thread : runningThreads()) {
                if (!thread.isDaemon() && !earlier.contains(thread)) thread.join();
            }
        } catch (Throwable failure) {
            uncaughtException(Thread.currentThread(), failure);
        }
    }

    private static Set<Thread> runningThreads() {
        Thread[] threads = new Thread[2 * Thread.activeCount()];
        int count = Thread.enumerate(threads);
        return Set.of(Arrays.copyOf(threads, count));
    }

    void exit(int status) {
        end("{\"exited\":" + status + "}");
        throw new Probe.Exceeded("exit");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        end(Failures.outcome(failure));
    }

    /** Nothing that is printed after this is kept. */
    private synchronized void end(String how) {
        if (outcome == null) outcome = how;
        output.close();
    }
}
