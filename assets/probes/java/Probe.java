package tb_probes;

/**
 * The probes that src/languages/java puts into a user's code. Java has no guards, so each probe lists the local variables
 * as names and values in turn. The list is null where it is not wanted.
 */
public final class Probe {
    static final int MOST_DEPTH = Integer.parseInt(System.getenv("TB_MOST_DEPTH"));

    /** Which of the edits of `check` is in force. */
    public static int tb_edit;

    /** The entry is running, and its steps are written. */
    public static boolean on;

    static Tracer tracer;
    static long steps;
    static long calls;
    private static long mostSteps = Long.MAX_VALUE;
    private static int depth;

    /** Thrown to leave an untraced call. It is no `Exception`, so that the user's own handlers let it by. */
    static final class Exceeded extends Error {
        private static final long serialVersionUID = 1;

        Exceeded(String limit) {
            super(limit, null, false, false);
        }
    }

    private Probe() {}

    /** Stands in for `System.exit`, which would end the JVM that the next run is to use too. */
    public static void exit(int status) {
        if (ProgramRun.current == null) System.exit(status);
        ProgramRun.current.exit(status);
    }

    static void startCounting(long allowedSteps) {
        mostSteps = allowedSteps;
        steps = 0;
        calls = 0;
        depth = 0;
    }

    static void exceed(String limit) {
        if (tracer != null) tracer.end("limit " + limit);
        throw new Exceeded(limit);
    }

    /** The owner, an object or a class, has the fields that the method can see. */
    public static void enter(int line, int lastLine, String name, boolean isNested, Object owner, Object[] locals) {
        if (++steps > mostSteps) exceed("steps");
        if (on) {
            tracer.enter(line, lastLine, name, isNested, owner, locals);
        } else if (depth == MOST_DEPTH) {
            exceed("depth");
        }
        depth++;
        calls++;
    }

    public static void leave() {
        depth--;
        if (on) tracer.leave();
    }

    /** Always true, so that it can lead a loop's test. */
    public static boolean step(int line, Object[] locals) {
        if (++steps > mostSteps) exceed("steps");
        if (on) tracer.step(line, locals, false);
        return true;
    }

    /** A step at the head of a for-each loop, whose first turn is then no step of its own. */
    public static void loop(int line, Object[] locals) {
        if (on) tracer.step(line, locals, true);
    }

    /** The last of the locals is the loop's variable. */
    public static void turn(int line, Object[] locals) {
        if (++steps > mostSteps) exceed("steps");
        if (on) tracer.turn(line, locals);
    }

    public static void leaving(int line, Object[] locals) {
        if (on) tracer.leaving(line, locals);
    }

    public static void returned(Object value) {
        if (on) tracer.returned(value);
    }

    public static void thrown() {
        if (on) tracer.thrown();
    }
}
