package tb_probes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a request, which the app writes as one line of JSON without spaces. */
final class Json {
    private final String line;
    private int at;

    private Json(String line) {
        this.line = line;
    }

    static Map<?, ?> parse(String line) {
        return (Map<?, ?>) new Json(line).value();
    }

    private boolean take(char mark) {
        if (line.charAt(at) != mark) return false;
        at++;
        return true;
    }

    private Object value() {
        if (take('"')) return text();
        if (take('[')) return list();
        if (take('{')) return object();
        int start = at;
        while (",]}".indexOf(line.charAt(at)) < 0) at++;
        String word = line.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
        return Long.valueOf(word);
    }

    private List<Object> list() {
        List<Object> items = new ArrayList<>();
        while (!take(']')) {
            items.add(value());
            take(',');
        }
        return items;
    }

    private Map<Object, Object> object() {
        Map<Object, Object> members = new HashMap<>();
        while (!take('}')) {
            Object name = value();
            take(':');
            members.put(name, value());
            take(',');
        }
        return members;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        while (!take('"')) text.append(take('\\') ? escaped() : line.charAt(at++));
        return text.toString();
    }

    private char escaped() {
        if (take('u')) {
            at += 4;
            return (char) Integer.parseInt(line.substring(at - 4, at), 16);
        }
        char letter = line.charAt(at++);
        int known = "bfnrt".indexOf(letter);
        return known < 0 ? letter : "\b\f\n\r\t".charAt(known);
    }
}
