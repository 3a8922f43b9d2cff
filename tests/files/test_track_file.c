#include <unistd.h>

#include "base/maths.h"
#include "tests/support/scratch.h"
#include "tools/race_files/track_file.h"

static Problem problem;

static TrackPlan plan_from(const char *text)
{
    put_text("my.track", text);
    TrackPlan plan = {0};
    if (!track_file_read("my.track", &plan, &problem))
        fail_msg("%s", problem.text);
    return plan;
}

static const char clean[] = "name = Route #9\n"
                            "landscape = desert\n"
                            "daylight = night\n"
                            "scenery = 4294967295\n"
                            "straight = 600 m, up 12, trees left, buildings right\n"
                            "left = 200 m, bend 65, down 12, tunnel\n"
                            "right = 100 m, trees\n";

static void every_word_means_what_it_says(void **state)
{
    (void)state;
    TrackPlan plan = plan_from(clean);
    assert_string_equal(plan.name, "Route #9");
    assert_true(plan.landscape == LAND_DESERT && plan.daylight == DAYLIGHT_NIGHT);
    assert_int_equal(plan.scenery_seed, UINT32_MAX);
    assert_int_equal(plan.piece_count, 3);
    const TrackPiece *a = &plan.pieces[0], *b = a + 1, *c = a + 2;
    assert_true(a->length_m == 600 && a->bend == 0 && a->climb_m == 12 && !a->tunnel);
    assert_true(a->left == SIDE_TREES && a->right == SIDE_BUILDINGS);
    assert_true(b->length_m == 200 && b->bend == -65 && b->climb_m == -12 && b->tunnel);
    assert_true(b->left == SIDE_OPEN && b->right == SIDE_OPEN);
    assert_true(c->bend == 40 && c->left == SIDE_TREES && c->right == SIDE_TREES);
}

static void case_layout_comments_and_line_ends_make_no_difference(void **state)
{
    (void)state;
    char messy[2000];
    snprintf(
        messy, sizeof messy,
        "\xEF\xBB\xBF  [Track]\r\n\r\n\tNAME: \"Route #9\" ; quoted\r\n#1 %0500d\r\n"
        "  Landscape=DESERT\r    Daylight\t=\tNight # dark\n version = 1\n scenery=4294967295\n"
        "    Straight = 600M Up 12m Buildings Right Trees Left\r\n%300s\r\n"
        "\xC2\xA0 left = 200.0,bend=65%%,down: 12 m,tunnel,\r\n  RIGHT=100\xC2\xA0m  trees",
        0, "");
    TrackPlan expected = plan_from(clean), plan = plan_from(messy);
    assert_int_equal(plan_hash(&plan), plan_hash(&expected));
    assert_int_equal(plan.daylight, expected.daylight);
    assert_string_equal(plan.name, expected.name);
}

static void a_name_is_fitted_to_the_font(void **state)
{
    (void)state;
    assert_string_equal(plan_from("straight = 800").name, "Own track");
    assert_string_equal(plan_from("name = C\xC3\xB4te d\xE2\x80\x99"
                                  "Azur e\xCC\x81\x1B and on\n"
                                  "straight = 800")
                            .name,
                        "Cote d'Azur e? and ");
}

/* What standard error is told while a track with this as its second line opens. */
static const char *warnings_for(const char *line)
{
    static char text[400];
    snprintf(text, sizeof text, "straight = 800\n%s\n", line);
    int kept = dup(STDERR_FILENO);
    FILE *file = tmpfile();
    assert_true(kept >= 0 && file);
    dup2(fileno(file), STDERR_FILENO);
    plan_from(text);
    dup2(kept, STDERR_FILENO);
    close(kept);
    rewind(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static void what_is_dropped_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const dropped[][2] = {
        {"left = 900 m; bend 90; tunnel", "'; bend 90; tunnel'"},
        {"left = 900 m ; tunnel", "'; tunnel'"},
        {"left = 900 ; right = 200", "'; right = 200'"},
        {"name = Rock#Roll", "'#Roll'"},
        {"[road] left = 900", "left = 900"},
        {"name = The long and winding road", "'g road'"},
        {"name = \xCE\xA9 ring", "'? ring'"},
    };
    for (int i = 0; i < COUNT_OF(dropped); i++) {
        assert_contains(warnings_for(dropped[i][0]), "my.track, line 2: ");
        assert_contains(warnings_for(dropped[i][0]), dropped[i][1]);
    }
    static const char *const meant[] = {"left = 900 # tunnel", "left = 900 ; the hairpin",
                                        "left = 900;",         "; left = 900",
                                        "[road] # bends",      "name = \"Rock; Roll\""};
    for (int i = 0; i < COUNT_OF(meant); i++)
        assert_string_equal(warnings_for(meant[i]), "");
    TrackPiece piece = plan_from(dropped[0][0]).pieces[0];
    assert_true(piece.bend == -40 && !piece.tunnel);
}

static void assert_refused(const char *text, const char *where, const char *cause)
{
    put_text("my.track", text);
    TrackPlan plan;
    assert_false(track_file_read("my.track", &plan, &problem));
    assert_contains(problem.text, where);
    assert_contains(problem.text, cause);
}

static void a_track_can_set_its_laps_and_hold_its_hour(void **state)
{
    (void)state;
    TrackPlan usual = plan_from("straight = 800");
    TrackPlan plan = plan_from("Laps = 9\nHour = Dusk\nstraight = 800");
    assert_true(plan_laps(&usual) == 3 && usual.hour == HOUR_PASSING);
    assert_true(plan_laps(&plan) == 9 && plan.hour == HOUR_DUSK);
    assert_int_equal(plan_hash(&plan), plan_hash(&usual));
    assert_refused("straight = 800\nlaps = 0", "line 2", "from 1 to 9, not '0'");
    assert_refused("straight = 800\nlaps = 10", "line 2", "from 1 to 9, not '10'");
    assert_refused("straight = 800\nhour = 18", "line 2", "dawn");
    assert_refused("hour = day\nstraight = 800\ndaylight = night", "line 3", "either hour");
}

static void a_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const mistakes[][2] = {
        {"stright = 100", "unknown key 'stright'"},
        {"straight 100", "expected 'key = value'"},
        {"straight =", "from 40 to 2000, not ''"},
        {"straight = 39", "not '39'"},
        {"straight = -100", "not '-100'"},
        {"straight = 1,200", "not '1,200'"},
        {"straight = 200,5", "not '200,5'"},
        {"straight = 100.000", "not '100.000'"},
        {"straight = 100 200", "unexpected '200'"},
        {"straight = 100 ft", "unexpected 'ft'"},
        {"straight = 1 km", "from 40 to 2000 m, not '1 km'"},
        {"straight = 1.5KM, trees", "from 40 to 2000 m, not '1.5 km'"},
        {"straight = 900, up 0.1 km", "from 0 to 127 m, not '0.1 km'"},
        {"straight = 99999999999999999999", "from 40 to 2000"},
        {"straight = nan", "not 'nan'"},
        {"straight = 100, bend 20", "a straight has no bend"},
        {"left = 100, bend 101", "from 1 to 100"},
        {"left = 100, up 2, down 2", "already has"},
        {"left = 100, trees, buildings", "say which side"},
        {"left = 100, trees, left", "unexpected 'left'"},
        {"left = 100, up 13", "12%"},
        {"landscape = moon", "city, coast, desert, mountain, farmland or arctic, not 'moon'"},
        {"daylight = night", "already given on line 1"},
        {"name =", "empty"},
        {"version = 2", "newer release"},
    };
    char text[2000];
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        snprintf(text, sizeof text, "daylight = day\r\n\r\n%s\r\nstraight = 900\r\n",
                 mistakes[i][0]);
        assert_refused(text, "my.track, line 3: ", mistakes[i][1]);
    }
    snprintf(text, sizeof text, "straight = 900\nleft = %0300d\nnonsense\n", 100);
    assert_refused(text, "line 2: ", "longer than");
    assert_refused("nonsense\nleft = 1\n", "line 1: ", "expected");
    assert_refused("left = 100\nright = 200\n\n", "line 2: ", "after 300 m");
    assert_refused("# Nothing\n", "my.track", "has no road");
    for (int i = 0, used = 0; i <= PLAN_MAX_PIECES; i++)
        used += snprintf(text + used, sizeof text - used, "left = 50\n");
    assert_refused(text, "line 49: ", "at most 48 pieces");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_word_means_what_it_says),
        SCRATCH_TEST(case_layout_comments_and_line_ends_make_no_difference),
        SCRATCH_TEST(a_name_is_fitted_to_the_font),
        SCRATCH_TEST(what_is_dropped_is_named_with_its_line),
        SCRATCH_TEST(a_track_can_set_its_laps_and_hold_its_hour),
        SCRATCH_TEST(a_mistake_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
