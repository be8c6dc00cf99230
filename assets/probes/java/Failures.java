package tb_probes;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Tells what was thrown, in the codes of src/traced/protocol.rs. */
final class Failures {
    /** The name under which the app compiles the user's file. */
    private static final String COPY = "tb_source.java";

    /** We could not call the method, which is no fault of its code. */
    static final class CannotCall extends Exception {
        private static final long serialVersionUID = 1;

        CannotCall(Exception cause) {
            super(cause.toString(), cause);
        }
    }

    private Failures() {}

    /** Null if it is no limit. */
    static String limitOf(Throwable thrown) {
        Throwable failure = unwrapped(thrown);
        if (failure instanceof Probe.Exceeded) return failure.getMessage();
        if (failure instanceof StackOverflowError) return "depth";
        return failure instanceof OutOfMemoryError ? "memory" : null;
    }

    /** That of an untraced call. */
    static String outcome(Throwable thrown) {
        String limit = limitOf(thrown);
        return limit != null ? "{\"limit\":\"" + limit + "\"}" : "{\"failed\":" + json(thrown) + "}";
    }

    static String json(Throwable thrown) {
        Throwable failure = unwrapped(thrown);
        if (failure instanceof CannotCall) return json("cannot-call", failure.getMessage(), 0);
        String message = failure.getClass().getSimpleName();
        if (failure.getMessage() != null) message += ": " + failure.getMessage();
        boolean isInputOutput = failure instanceof IOException || failure instanceof UncheckedIOException;
        return json(isInputOutput ? "input-output" : "exception", message, lineOf(failure));
    }

    static String json(String code, String detail, int line) {
        return "{\"code\":\"" + code + "\",\"details\":[" + Values.text(detail, 0) + "],\"line\":" + line + "}";
    }

    private static Throwable unwrapped(Throwable failure) {
        return failure instanceof ExceptionInInitializerError ? failure.getCause() : failure;
    }

    private static int lineOf(Throwable failure) {
        for (StackTraceElement call : failure.getStackTrace()) {
            if (COPY.equals(call.getFileName())) return Math.max(call.getLineNumber(), 0);
        }
        return 0;
    }
}
