package tb_probes;

import java.lang.reflect.Field;

/** A variable or a field, and what the log last said of it. */
final class Binding {
    final String name;
    /** Null for a local variable. */
    final Field field;
    Object owner;
    private boolean isAnnounced;
    private Object value;
    private Watched watched;
    /** Null unless its value is an object of the user's own class. */
    private String fields;

    Binding(String name, Field field) {
        this.name = name;
        this.field = field;
    }

    boolean isAnnounced() {
        return isAnnounced;
    }

    void look(StringBuilder log) {
        look(field == null ? value : Values.read(field, owner), log);
    }

    void look(Object now, StringBuilder log) {
        try {
            if (!isAnnounced || now != value && !(now != null && Values.isPlain(now) && now.equals(value))) {
                announce(now, log);
            } else if (watched != null) {
                watched.look(log);
            } else if (fields != null) {
                lookAtFields(log);
            }
        } catch (RuntimeException stale) {
            // A view, such as a `subList`, refuses to be read once its list has changed. It keeps its last value.
            value = now;
        }
    }

    private void announce(Object now, StringBuilder log) {
        if (!isAnnounced && Values.isDull(now)) return;
        Watched next = Values.isObject(now) ? Watched.name(now, log) : null;
        String text = next == null ? Values.text(now, Values.MOST_ITEMS) : "@" + next.id;
        log.append(field == null ? "V " : "G ").append(name).append(' ').append(text).append('\n');
        release();
        watched = next;
        value = now;
        isAnnounced = true;
        fields = null;
        if (next == null) lookAtFields(log);
    }

    private void lookAtFields(StringBuilder log) {
        String now = Values.fields(value);
        if (now == null || now.equals(fields)) return;
        fields = now;
        log.append(field == null ? "F V " : "F G ").append(name).append(' ').append(now).append('\n');
    }

    /** For a variable of a frame that is not on top, which can change only inside. */
    void lookInside(StringBuilder log) {
        if (watched != null || fields != null) look(log);
    }

    void release() {
        if (watched != null) watched.release();
        watched = null;
    }
}
