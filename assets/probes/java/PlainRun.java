package tb_probes;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** One run as by hand, with the real standard streams and nothing counted. */
final class PlainRun extends Thread implements Thread.UncaughtExceptionHandler {
    private final Solver solver;
    /** Null for a function. */
    private final String[] programArguments;

    PlainRun(Solver solver, String[] programArguments, long stackBytes) {
        super(null, null, "main", stackBytes);
        this.solver = solver;
        this.programArguments = programArguments;
    }

    @Override
    public void run() {
        System.setOut(inUnicode(FileDescriptor.out));
        System.setErr(inUnicode(FileDescriptor.err));
        Thread.setDefaultUncaughtExceptionHandler(this);
        try {
            if (programArguments != null) {
                solver.runMain(programArguments, false);
                System.out.flush();
                return;
            }
            String request = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
            String value = solver.call((List<?>) Json.parse(request).get("arguments"), false);
            end("{\"returned\":{\"value\":" + value + ",\"arguments\":[]}}");
        } catch (Throwable failure) {
            uncaughtException(this, failure);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        end(Failures.outcome(failure));
    }

    private static PrintStream inUnicode(FileDescriptor stream) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(stream)), true, StandardCharsets.UTF_8);
    }

    private static synchronized void end(String outcome) {
        System.out.flush();
        try (OutputStream reply = new FileOutputStream(System.getenv("TB_SCRATCH") + "/reply")) {
            reply.write(("{\"steps\":0,\"calls\":0,\"outcome\":" + outcome + "}").getBytes(StandardCharsets.UTF_8));
        } catch (IOException unwritten) {
            System.err.println(unwritten);
        }
        Runtime.getRuntime().halt(0);
    }
}
