// Each requirement, the file that meets it, and a test of it.

#import "style.typ": *
#import "source.typ": path-of, require

#let group(title) = table.header(level: 2, table.cell(colspan: 4, fill: luma(242), emph(title)))
#let serial = counter("requirement")

#let row(..cells) = (serial.step() + context serial.display(n => [R#n]), ..cells.pos())

// `file` is as `path-of` takes it, and `test` is "FILE NAME".
#let met(what, file, test) = {
  let (test-file, name) = test.split(" ")
  require(path-of(file), ())
  require(test-file, (name,))
  row(what, raw(file), text(fill: green, raw(test-file.replace(regex("^crates/|/src"), ""))))
}

#show table: set text(8.5pt)
#show raw: set text(6.5pt)

#table(
  columns: (7.5mm, 1fr, auto, auto),
  inset: (x: 3.5pt, y: 2.65pt),
  table.header[No.][Requirement][Met in][Tested in],

  group[The game],
  ..met([One to four named players, or computers], "window/screens/setup/seats.rs",
    "src/tests/setup.rs one_person_alone_gets_a_computer_and_any_seat_can_be_one"),
  ..met([Alerts for the start and for each turn], "window/screens/playing/alerts.rs",
    "src/tests/turns.rs the_start_is_announced_and_then_nothing_happens_until_a_press"),
  ..met([Mashing never rolls for somebody else], "ui/presses.rs",
    "src/tests/turns.rs mashing_and_a_held_key_roll_once"),
  ..met([The board's picture agrees with its rules], "art/layout.rs",
    "crates/art/src/tests/places.rs every_jump_runs_evenly_between_the_cells_that_the_rules_use"),
  ..met([Counters hop, climb and slide], "window/screens/playing/on_board/counters.rs",
    "src/tests/turns.rs a_counter_hops_on_every_cell_and_its_card_never_runs_ahead"),
  ..met([The winner, Play again and Quit], "window/screens/won/prompt.rs",
    "tests/window/games.rs a_family_types_names_plays_to_a_win_plays_again_and_quits"),
  ..met([Classic, and readable Shuffle boards], "rules/shuffle.rs",
    "crates/rules/src/tests/shuffle.rs ten_thousand_boards_are_readable_varied_and_unchanged"),
  ..met([House rules, and help that follows them], "rules/step.rs",
    "src/tests/setup.rs house_rules_reach_the_game_and_how_to_play"),
  ..met([One fair die for people and the computer], "rules/dice.rs",
    "crates/rules/src/tests/dice.rs a_person_and_the_computer_roll_every_face_evenly"),
  ..met([A team game, against nightfall], "rules/team.rs",
    "src/tests/team.rs the_day_passes_roll_by_roll_and_at_nightfall_everybody_is_fetched_home"),
  ..met([First Steps, for a three-year-old], "store/built_in.rs",
    "src/tests/first_steps.rs choosing_it_brings_its_rules_hopping_and_the_voice_and_is_remembered"),
  ..met([The same game in a terminal, and as JSON], "terminal/play/game_loop.rs",
    "tests/window/games.rs the_window_and_the_terminal_tell_the_same_game"),

  group[Any screen, any player],
  ..met([From a phone to 4K, with nothing cut], "ui/shape.rs",
    "src/tests/layout.rs everything_fits_the_smallest_portrait_window_in_every_language"),
  ..met([Touch, mouse, keyboard or gamepad alone], "ui/engine/input/mod.rs",
    "src/tests/devices.rs a_whole_game_by_gamepad"),
  ..met([Named controls and announced turns], "ui/reader_tree.rs",
    "src/tests/screen_reader.rs every_turn_move_and_the_winning_roll_are_heard"),
  ..met([Play with one switch or two], "ui/scanning.rs",
    "src/tests/access.rs a_team_game_with_questions_is_played_from_setup_to_play_again_on_one_key"),
  ..met([Text up to twice the size], "ui/large_text.rs",
    "src/tests/access.rs text_follows_the_system_until_a_size_is_chosen_which_is_remembered"),
  ..met([Every world has WCAG AA contrast], "art/theme.rs",
    "crates/art/src/tests/colours.rs all_text_in_the_window_meets_wcag_aa"),
  ..met([Six counters that suit colour blindness], "art/cast/counters.rs",
    "crates/art/src/tests/colours.rs counters_stay_distinct_under_each_kind_of_colour_blindness"),
  ..met([Four speeds and reduced motion], "window/playback/pacing.rs",
    "src/tests/turns.rs speed_and_reduced_motion_change_no_result"),
  ..met([Sounds, with volume and mute], "ui/engine/sound.rs",
    "src/tests/menus.rs mute_silences_the_game"),
  ..met([No work once it has dozed off], "ui/engine/idle.rs",
    "src/tests/dozing.rs everything_dozes_off_within_thirty_seconds_on_any_screen_and_a_movement_wakes_it"),
  ..met([Twelve languages, one from right to left], "text/language.rs",
    "src/tests/languages.rs arabic_turns_the_screen_round_but_not_the_board"),
  ..met([A site that installs and plays offline], "web/service-worker.js",
    "web/tests/keeping.test.js offline"),

  group[Rooms],
  ..met([One game on several devices], "net/client/remote.rs",
    "src/tests/rooms.rs two_players_and_a_watcher_see_one_game_and_play_again_keeps_the_room"),
  ..met([A device acts only for its own seats], "net/room/mod.rs",
    "crates/net/src/tests/rooms.rs a_device_acts_only_for_its_own_seats_and_never_names_its_roll"),
  ..met([A killed server or device loses no roll], "net/server/open_room/mod.rs",
    "tests/terminal/rooms/breaks.rs a_hundred_kills_of_the_server_or_a_player_lose_no_roll_that_was_shown"),
  ..met([Limits on what a stranger can take], "net/server/limits.rs",
    "crates/net/src/tests/guards.rs each_limit_has_its_refusal"),

  group[Learning],
  ..met([A voice that the move waits for], "ui/engine/voice.rs",
    "src/tests/voice.rs a_move_keeps_pace_with_the_voice_which_is_never_cut_short"),
  ..met([Teachers' own sheets of questions], "store/question_file/mod.rs",
    "src/tests/questions.rs a_dropped_sheet_is_shown_first_and_then_asked_with_its_explanation"),
  ..met([Practice that remembers each child], "rules/questions/practice.rs",
    "src/tests/practice.rs an_adult_sees_what_was_missed_and_saves_it_and_the_album_has_a_map"),
  ..met([A class, with every answer counted once], "net/class/teacher.rs",
    "tests/terminal/rooms/classes.rs the_table_of_thirty_pupils_equals_what_they_answered_whoever_is_killed"),
  ..met([Counting by hand, with hints], "window/screens/playing/counting.rs",
    "src/tests/counting.rs a_wrong_hop_gets_a_hint_and_then_help_and_costs_nothing"),
  ..met([A real die, and questions on the jumps], "session/machine.rs",
    "src/tests/questions.rs an_open_question_outlasts_the_menu_a_new_shape_and_leaving"),

  group[Saves, players and boards],
  ..met([A crash loses no roll that was shown], "net/client/local.rs",
    "tests/terminal/crashes.rs after_200_kills_at_random_moments_every_resume_has_every_roll_that_was_shown"),
  ..met([A new game keeps the old one], "store/saves.rs",
    "src/tests/saving.rs a_new_game_asks_first_and_the_old_one_can_be_had_back"),
  ..met([Choices are remembered], "ui/engine/prefs.rs",
    "src/tests/saving.rs choices_are_remembered_but_flags_are_not_and_keep_their_meaning"),
  ..met([A history of wins, safe from a second copy], "store/history.rs",
    "tests/terminal/crashes.rs copies_at_once_lose_no_game_finished_or_not"),
  ..met([Known players, each with an album], "store/album.rs",
    "src/tests/players.rs the_album_says_what_is_touched_and_lends_only_what_has_been_earned"),
  ..met([One backup that carries everything], "store/backup/mod.rs",
    "src/tests/backup.rs a_backup_that_is_dropped_on_another_copy_brings_its_board_once"),
  ..met([Damaged and newer files are kept], "store/set_aside.rs",
    "tests/terminal/saves.rs files_that_are_damaged_or_newer_are_set_aside_and_never_overwritten"),
  ..met([Players' own boards, with clear errors], "store/board_file/mod.rs",
    "crates/store/src/tests/board_files.rs a_mistake_gets_its_file_line_and_cause"),
  ..met([An editor that loses no work], "window/screens/editor/document.rs",
    "src/tests/own_boards.rs work_survives_a_kill_and_the_finished_board_is_played"),
  ..met([Play on a picture of a real board], "store/photos.rs",
    "src/tests/own_boards.rs a_photo_is_lined_up_by_hand_and_by_keys_and_its_jumps_are_marked"),
  ..met([A board, or a whole game, to print], "art/export.rs",
    "tests/terminal/export.rs a_kit_has_three_pages_of_the_paper_asked_for"),
  ..met([A board as a link], "store/board_link.rs",
    "src/tests/sharing.rs a_board_of_many_words_has_no_code_and_its_link_still_starts_a_game"),

  group[Odds],
  ..met([A game's exact length and chances], "odds/summary.rs",
    "crates/odds/src/tests/exact.rs the_odds_match_an_independent_implementation"),
  ..met([Pick a die, against a good computer], "odds/oracle.rs",
    "crates/odds/src/tests/oracle.rs against_one_rival_the_choice_minds_where_the_rival_is"),
  ..met([Live chances, and the story of the game], "odds/story.rs",
    "crates/odds/src/tests/story.rs the_story_has_the_chances_that_were_shown_live"),
  ..met([Boards of a given length], "odds/generate.rs",
    "crates/odds/src/tests/generate.rs a_board_to_order_is_within_two_per_cent_of_its_length"),
  ..met([Simulation on every core], "odds/simulation.rs",
    "crates/odds/src/tests/simulation.rs simulation_agrees_with_the_exact_odds_under_every_rule"),

  group[Failure and delivery],
  ..met([Bad input gets one line and status 2], "flags/lib.rs",
    "tests/terminal/play.rs bad_flags_get_one_line_and_status_2"),
  ..met([No display or graphics is explained], "ui/engine/desktop/crash.rs",
    "tests/window/failures.rs no_display_points_to_the_terminal_game"),
  ..met([A panic leaves a log], "ui/engine/desktop/crash.rs",
    "tests/window/failures.rs a_crash_leaves_a_log_and_says_where"),
  ..row([Packages for Linux, Windows and macOS],
    `packaging/`, text(fill: green, `scripts/try-package`)),
)
