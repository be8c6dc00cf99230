package tb_probes;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A list, set, map, array or builder that has a name. Its changes are written once, whoever names it. */
final class Watched {
    private static final int FEW = 32;
    private static final int MOST_CELLS = 16384;
    private static final Map<Object, Watched> NAMED = new IdentityHashMap<>();
    private static long ids;

    final long id = ++ids;
    final Object value;
    private int names;
    private int most;
    private int count;
    private int growths;
    /** Of the whole, unless it is a list of objects. After the last name has gone, of what it was then. */
    private Object copy;
    /** For a list of objects: for each item a copy, or its `Watched` if it had a name when it was added. */
    private List<Object> copies;
    /** It is an item of such a list. */
    private boolean isSaved;

    private Watched(Object value) {
        this.value = value;
    }

    static Watched name(Object value, StringBuilder log) {
        Watched watched = NAMED.get(value);
        if (watched == null) {
            watched = new Watched(value);
            watched.writeWhole(log);
            NAMED.put(value, watched);
        } else {
            watched.look(log);
        }
        watched.names++;
        return watched;
    }

    void release() {
        if (--names > 0) return;
        NAMED.remove(value);
        if (isSaved) copy = Values.copy(value, Values.MOST_ITEMS, 0);
        copies = null;
    }

    void look(StringBuilder log) {
        if (copies == null) {
            if (!Values.isSame(value, copy, most)) writeChanged(log);
            return;
        }
        int now = Values.count(value);
        if (now > count) growths++;
        // Of a long list of answers only the end is compared. A grid is never one, as it does not keep growing.
        if (growths > FEW / 2 && value instanceof List && Math.min(now, count) > FEW && copies.size() == count) {
            lookAtTail((List<?>) value, log);
        } else if (now != count && Math.max(now, count) > most) {
            writeWhole(log);
        } else {
            lookAtItems(value instanceof Object[] ? (Object[]) value : Values.items(value, most), now, log);
        }
    }

    private void lookAtTail(List<?> list, StringBuilder log) {
        int now = list.size();
        int kept = Math.min(now, count);
        if (!isSame(list.get(0), 0) || !isSame(list.get(kept - 2), kept - 2)) {
            writeWhole(log);
            return;
        }
        cutTo(kept, log);
        if (!isSame(list.get(kept - 1), kept - 1)) set(kept - 1, list.get(kept - 1), log);
        while (count < now) add(list.get(count), log);
    }

    private void lookAtItems(Object[] items, int now, StringBuilder log) {
        cutTo(Math.min(now, count), log);
        for (int place = 0, changed = 0; place < copies.size(); place++) {
            if (isSame(items[place], place)) continue;
            if (++changed > FEW) {
                writeWhole(log);
                return;
            }
            set(place, items[place], log);
        }
        while (count < now) add(items[count], log);
    }

    private boolean isSame(Object item, int place) {
        Object old = copies.get(place);
        if (!(old instanceof Watched)) return Values.isSame(item, old, most);
        Watched saved = (Watched) old;
        return saved.names > 0 ? item == saved.value : Values.isSame(item, saved.copy, Values.MOST_ITEMS);
    }

    private void cutTo(int length, StringBuilder log) {
        if (length == count) return;
        copies.subList(length, count).clear();
        count = length;
        log.append("- ").append(id).append(' ').append(length).append('\n');
    }

    private void set(int place, Object item, StringBuilder log) {
        String text = Values.text(item, most);
        copies.set(place, Values.copy(item, most, 0));
        log.append("S ").append(id).append(' ').append(place).append(' ').append(text).append('\n');
    }

    /** An item that has a name is written by its identity: that is what shows that a saved answer is the path. */
    private void add(Object item, StringBuilder log) {
        Watched saved = item == value ? null : NAMED.get(item);
        String text = saved == null ? Values.text(item, most) : "@" + saved.id;
        if (saved != null) saved.isSaved = true;
        copies.add(saved == null ? Values.copy(item, most, 0) : saved);
        count++;
        log.append("+ ").append(id).append(' ').append(text).append('\n');
    }

    /** A long array of numbers is not written again for the sake of one of them. */
    private void writeChanged(StringBuilder log) {
        if (!value.getClass().isArray() || count <= FEW) {
            writeWhole(log);
            return;
        }
        Object[] items = Values.items(value, most);
        Object[] old = Values.itemsOfCopy(copy);
        for (int place = 0; place < items.length; place++) {
            if (items[place].equals(old[place])) continue;
            log.append("S ").append(id).append(' ').append(place).append(' ').append(Values.text(items[place], most)).append('\n');
        }
        copy = Values.copy(value, most, 0);
    }

    private void writeWhole(StringBuilder log) {
        boolean isList = Values.isList(value);
        // Of a huge table, such as `new int[1000][1000]`, only a corner is watched.
        most = isList && growths <= FEW / 2 && cells(value, 0) > MOST_CELLS ? FEW : Values.MOST_ITEMS;
        String text = Values.text(value, most);
        if (isList) count = Values.count(value);
        if (value instanceof Object[] || isList && !value.getClass().isArray()) {
            copies = new ArrayList<>();
            for (Object item : Values.items(value, growths > FEW / 2 && value instanceof List ? count : most)) {
                copies.add(Values.copy(item, most, 0));
            }
        } else {
            copy = Values.copy(value, most, 0);
        }
        log.append("O ").append(id).append(' ').append(text).append('\n');
    }

    private static long cells(Object value, int depth) {
        if (depth > 3 || Values.isPlain(value) || !Values.isList(value) || Values.count(value) == 0) return 1;
        return Math.min(Values.count(value), Values.MOST_ITEMS) * cells(Values.items(value, 1)[0], depth + 1);
    }
}
