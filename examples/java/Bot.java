// Plays one game over HTTP: it cures when it can, treats what it finds, and drives to the nearest work.
// It needs Java 17 and Gson (Debian: default-jdk-headless and libgoogle-gson-java).
//
//   java -cp /usr/share/java/gson.jar Bot.java [URL [SEED [RECORD]]]
//
// RECORD is a file to write the game to, as a body for /v1/replay or `referee replay`.

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Bot {
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    // Only the fields that the bot reads. States and moves go back as they came, so no field is lost.
    static class Board { Map<String, City> cities; }
    static class City { String color; List<String> neighbors; }
    static class Outcome { JsonObject state; List<Event> events; JsonArray applied; List<JsonObject> legal_moves; }
    static class Event { String text; }
    static class Move { String type, to, card; Integer player, pawn; }
    static class Player { String role, city; List<String> hand; }
    static class Turn { int number; }
    static class Problem { String detail; }
    static class State {
        String seed, result;
        Turn turn;
        List<Player> players;
        List<String> stations;
        Map<String, Map<String, Integer>> cubes;
        Map<String, String> diseases;
    }

    private final HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String url;
    private final Map<String, City> cities;

    Bot(String url) throws IOException, InterruptedException {
        this.url = url.replaceFirst("/$", "");
        this.cities = call("/v1/board", null, Board.class).cities;
    }

    public static void main(String[] args) throws InterruptedException {
        String url = args.length > 0 ? args[0] : "http://127.0.0.1:8000";
        try {
            String record = new Bot(url).play(args.length > 1 ? args[1] : null);
            if (args.length > 2) Files.writeString(Path.of(args[2]), record);
        } catch (ConnectException error) {
            System.err.println("No referee answers at " + url + ". Start one with `referee serve`.");
            System.exit(1);
        } catch (IOException | IllegalArgumentException error) {
            System.err.println(error.getMessage());
            System.exit(1);
        }
    }

    /** Plays a game, from a random seed if there is none, and returns its record. */
    String play(String seed) throws IOException, InterruptedException {
        var game = new HashMap<String, Object>(Map.of("rules", Map.of("epidemics", 4), "legal_moves", true));
        if (seed != null) game.put("seed", seed);
        Outcome outcome = call("/v1/games", game, Outcome.class);
        JsonObject start = outcome.state;
        var applied = new JsonArray();
        State state = GSON.fromJson(start, State.class);
        while (state.result == null) {
            JsonElement move = choose(state, outcome.legal_moves);
            var request = Map.of("state", outcome.state, "move", move, "advance", "turn", "legal_moves", true);
            outcome = call("/v1/moves", request, Outcome.class);
            state = GSON.fromJson(outcome.state, State.class);
            applied.addAll(outcome.applied);
            for (Event event : outcome.events) System.out.println(event.text);
        }
        System.out.println("Result: " + state.result + " on turn " + state.turn.number + ", seed " + state.seed);
        return GSON.toJson(Map.of("state", start, "moves", applied));
    }

    JsonObject choose(State state, List<JsonObject> moves) {
        return Collections.max(moves, Comparator.comparingInt(move -> score(state, GSON.fromJson(move, Move.class))));
    }

    /** How good a move looks. This is the place to make the bot cleverer. */
    int score(State state, Move move) {
        Player player = state.players.get(move.player);
        return switch (move.type) {
            case "discover_cure" -> 100;
            case "one_quiet_night" -> 90;
            case "treat" -> 80;
            case "drive", "shuttle_flight" ->
                move.pawn.equals(move.player) ? 70 - drives(move.to, work(state, player)) : 0;
            case "discard" -> 50 - usefulCards(state, player, colorOf(move.card));
            case "end_actions" -> 1;
            default -> 0;
        };
    }

    /** Where a player should go: to a station with a cure in hand, and otherwise to any cubes. */
    Collection<String> work(State state, Player player) {
        int needed = player.role.equals("scientist") ? 4 : 5;
        boolean canCure =
            state.diseases.keySet().stream().anyMatch(color -> usefulCards(state, player, color) >= needed);
        return canCure || state.cubes.isEmpty() ? state.stations : state.cubes.keySet();
    }

    int usefulCards(State state, Player player, String color) {
        if (!"active".equals(state.diseases.get(color))) return 0;
        return (int) player.hand.stream().filter(card -> color.equals(colorOf(card))).count();
    }

    /** A city card's color, or null for an event card. */
    String colorOf(String card) {
        return cities.containsKey(card) ? cities.get(card).color : null;
    }

    /** How many drives lead from a city to the nearest of some others. */
    int drives(String origin, Collection<String> goals) {
        var counts = new HashMap<>(Map.of(origin, 0));
        var queue = new ArrayDeque<>(List.of(origin));
        while (!goals.contains(queue.element())) {
            String city = queue.remove();
            for (String neighbor : cities.get(city).neighbors) {
                if (counts.putIfAbsent(neighbor, counts.get(city) + 1) == null) queue.add(neighbor);
            }
        }
        return counts.get(queue.element());
    }

    /** POSTs a body, or GETs without one. */
    private <T> T call(String route, Object body, Class<T> reply) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(url + route));
        if (body != null) {
            request.header("Content-Type", "application/json");
            request.POST(HttpRequest.BodyPublishers.ofString(GSON.toJson(body)));
        }
        var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() == 200) return GSON.fromJson(response.body(), reply);
        boolean isProblem = response.headers().firstValue("Content-Type").orElse("").contains("problem+json");
        String detail = isProblem ? GSON.fromJson(response.body(), Problem.class).detail : "Is this a referee?";
        throw new IOException(route + " answered " + response.statusCode() + ": " + detail);
    }
}
