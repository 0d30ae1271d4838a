# A phrase is one wording, or [in full, once it is known]. An empty wording is not said.
# A round is kept brief by the second wordings, so make them as short as the language allows.
# Blanks in {braces} are filled in by the box. docs/languages.md says how to add a language.
format: 1
language: en
name: English
voice: en-gb
phrases:
  # Parts
  seat: Seat {number}
  host: Host
  and: "{first} and {last}"
  count: "{number}"
  year_plain: "{year}"
  year_after_millennium: "{century} {rest}"
  year_hundred: "{century} hundred"
  year_oh: "{century} oh {rest}"
  year_pair: "{century} {rest}"
  # One year in both calendars, such as 1354 and 1975.
  both_years: "{iranian}, that is {western}"
  # A song from another deck has joined timelines that were in Iranian years.
  western_years: From now on, the years are Western ones.

  # Switching on, joining and choosing
  ready: Ready.
  music_match_buzzer: Music Match, buzzer level.
  music_match_referee: Music Match, with me as referee.
  khamoosh_buzzer: Khamoosh, buzzer level.
  khamoosh_referee: Khamoosh, with me as referee.
  resumed: The last game goes on, with {seats}. For a new one, hold the host button and tap any other.
  interrupted: A song was cut short. Show its card, or tap the host button, to play it again.
  tap_to_join: Everyone, tap your button to join.
  joins: "{seat} is in."
  leaves: "{seat} sits out. Tap to come back."
  let_go_to_leave: "{seat}, let go to sit out."
  who_sits_out: Who sits out? Tap your button.
  same_players: New game, same players. Do that again to clear the table.
  table_cleared: The table is cleared.
  game_over: Game over.
  play_again: Start another song to play again.
  wins: "{seats} wins!"
  share_win: "{seats} share the win!"
  undone: Taken back.
  tap_to_go_on: Tap the host button to go on.
  # These players have not pressed for a while. The next phrase follows what they must do.
  waiting_for: Waiting for {seats}.
  host_goes_on: Or tap the host button to go on.
  never_mind: Nobody tapped. Never mind.
  let_go_to_shut_down: Let go to shut down.
  goodbye: Goodbye.

  # Any round
  show_song: [Show a song card to the camera., Next song.]
  tap_for_song: [Tap the host button for a song., Next song.]
  # Only a screen shows these four, since the voice keeps quiet during a race.
  wait_for_music: Wait for the music.
  race_for_cubes: Play a card, then press your button.
  race_to_shout: Press your button to shout.
  race_to_answer: Press first to answer.
  tap_to_reveal: [Tap the host button to hear the answer., ""]
  tap_to_settle: [Tap the host button to go on., ""]
  tie: "{seats} tied, so I drew lots."
  is_last: "{seats} is last."
  are_last: "{seats} have no cube."
  is_first: "{seat} was first."
  reveal: "{title}, by {artist}, {year}.{facts}"
  reveal_no_year: "{title}, by {artist}.{facts}"
  reveal_no_artist: "{title}, {year}.{facts}"
  reveal_no_artist_no_year: "{title}.{facts}"
  # A phrase named fact_ and a category replaces `fact` for that category.
  fact: "{category}: {value}."
  fact_artist_type: "{value}."
  fact_generation: Generation {value}.
  fact_era: "{value}."
  fact_agency: "{value}."
  fact_country: "{value}."
  fact_form: "{value}."
  fact_genre: "{value}."
  fact_line_up: "{value}."
  fact_vocals: "{value}."
  fact_mode: "{value} key."
  matches: That card matches.
  does_not_match: That card does not match.
  table_judges: That one is for the table to judge.
  cannot_judge: I do not know that about this song. The table must judge.
  has_cards:
    one: "{seat} has {count} card."
    other: "{seat} has {count} cards."
  volume: Volume {percent}.
  paused: Paused. Show the pause card again to go on.
  unpaused: Playing.
  address: My address is {address}.
  no_network: I am not on a network.
  port: Port {digits}.
  pairing_code: The pairing code is {digits}.
  corrected_year: The year is now {year}.

  # Outside music
  outside_music: A phone plays the songs.
  box_music: I play the songs.
  offer_outside: To let a phone play the songs, in the game's own app, hold the host button and show that card again.
  offer_pairing: To use me as the phone's Bluetooth speaker, do that once more.
  play_outside: ["Start a song on the phone, and tap the host button or show me its card.", Next song.]
  tap_for_next: [Tap the host button as the next song starts., ""]
  look_at_the_card: Look at the card for the answer.
  play_known_song: ["Start a song from one of my decks on the linked phone, or show me its card.", Next song.]
  play_song_for: ["Show me a song card, or play a song on the linked phone, for the timeline of {seat}.", "A song for {seat}."]
  needs_years: I know the years of only the songs in my decks. For other songs, choose the buzzer level.
  name_the_song_untold: ["{seat}, name the song. Tap if you are wrong. Tap the host button as the next song starts.", "{seat}?"]
  others_may_press_untold: ["Anyone else may press. Tap the host button as the next song starts.", "Anyone else?"]
  stage_look: Look at the card

  # The appliance
  wifi_joining: Joining the Wi-Fi.
  pairing_open: "On the phone, open the Bluetooth settings and choose {name}. You have two minutes."
  phone_linked: "{name} is linked."
  phone_left: The phone has left.
  stick_reading: Reading the stick.
  stick_songs: "Songs found on the stick: {count}."
  stick_printed: The cards are on the stick, ready to print. You can pull it out.
  stick_pulled: The stick came out too soon. Plug it in again to finish.
  stick_empty: I found no music or decks on the stick.

  # Music Match
  deal_hands:
    one: Deal {count} Match Card each. Play a card first, then press.
    other: Deal {count} Match Cards each. Play a card first, then press.
  # To one or more players who join after the cards were dealt.
  take_hand:
    one: "{seats}, take {count} Match Card. Play a card first, then press."
    other: "{seats}, take {count} Match Cards. Play a card first, then press."
  is_dj: ["{seat} is DJ.", ""]
  tap_to_close: ["When all have played, tap the host button.", ""]
  give_answers: ["Artist and Title cards, give your answers. Then tap the host button.", "Answers?"]
  mark_yourselves: ["Tap if you were wrong. Hold if you played no card. Show me any Action Cards. Then tap the host button.", "Wrong?"]
  marked_wrong: ["{seat}, wrong.", ""]
  marked_no_card: ["{seat}, no card.", ""]
  marked_right: ["{seat}, right.", ""]
  who_played: ["{action}. Who played it? Tap your button.", "Whose?"]
  who_is_target: ["On whom? Tap your button.", "On whom?"]
  plays_action: ["{seat} plays {action}.", ""]
  plays_action_on: ["{seat} plays {action} on {target}.", ""]
  whose_hand: Whose hand? Tap your button.
  confirm_win: Final card right for {seats}? If not, tap. The host button confirms.
  draws: "{seats} draws {count}."
  each_draw: ["{seats} draw {count} each.", "{seats} draw {count}."]
  # The same for seats that have no names. {numbers} is such as "1, 3 and 5".
  each_draw_by_number: ["{seats} draw {count} each.", "Seats {numbers} draw {count}."]
  chosen_draws: ["{seat} makes {target} draw {count}.", "{target} draws {count} more."]
  others_draw: ["Everyone but {seat} draws {count}.", "All but {seat} draw {count}."]
  swap: ["{seat} swaps hands with {target}.", "{seat} swaps with {target}."]
  hand: "{seat} has {count}"
  # {hands} is a list of the phrase above.
  hands: ["Cards in hand: {hands}.", ""]
  match_off: ["Match-Off between {seats}! Only they play the next song. The first to press names its artist or title.", "Match-Off between {seats}."]
  match_off_answer: Name the artist or the title. Then tap the host button.
  match_off_mark: "{seat}, tap if you were wrong. Then tap the host button."
  match_off_out: "{seat} is out."

  # KHAMOOSH
  show_card_for: ["Show a song card for the timeline of {seat}.", "A card for {seat}."]
  tap_to_deal: Tap the host button, and I will deal.
  starts_with: "{seat} starts with {year}."
  buys_card: "{seat} buys a card."
  gets_year: "{seat} gets {year}."
  your_turn: ["{seat} places next.", "{seat} next."]
  tap_your_gap: ["{seat}, tap once for before your oldest card, twice for the next gap, up to {count}. Hold to skip.", ""]
  tap_your_gap_no_skip: ["{seat}, tap once for before your oldest card, twice for the next gap, up to {count}.", ""]
  touch_your_gap: ["{seat}, touch the gap on your phone.", ""]
  # The gap that a seat has chosen. {older} and {newer} are the years on either side.
  before: ["{seat}, before {newer}.", "Before {newer}."]
  between: ["{seat}, between {older} and {newer}.", "{older} to {newer}."]
  after: ["{seat}, after {older}.", "After {older}."]
  challenge: ["Khamoosh, {seat}! Tap once for the first gap, twice for the next. Or hold to withdraw.", "{seat}!"]
  challenge_on_phone: ["Khamoosh, {seat}! Touch a gap on your phone, or hold to withdraw.", "{seat}!"]
  wait_for_lamp: "{seat} shouted, and goes next. Wait for your lamp."
  no_gap_left: ["{seat}, no gap is left. Hold to withdraw.", "{seat}, no gap. Hold."]
  withdraws: ["{seat} withdraws.", ""]
  skips:
    one: "{seat} skips, and has {count} token left."
    other: "{seat} skips, and has {count} tokens left."
  name_it: ["Others may press to shout Khamoosh. {seat}, name the title and artist. Then tap the host button.", ""]
  name_it_no_shout: ["{seat}, name the title and artist. Then tap the host button.", ""]
  # The card goes to the seat whose turn it is, to a challenger, or to a seat that the table has chosen.
  keeps_own: ["{seat} keeps the card.", "Right!"]
  steals: ["{seat} steals the card!", "{seat} steals!"]
  keeps: "{seat} gets the card."
  nobody_keeps: [Nobody gets the card., Discarded.]
  tap_if_named: ["{seat}, tap if you named both. Then tap the host button.", "Named?"]
  # "Both" is the title and the artist. {count} is the seat's tokens, with the one that this earns.
  named:
    one: ["{seat} named both.", "{count} token."]
    other: ["{seat} named both.", "{count} tokens."]
  not_named: ["{seat} did not name both.", Not named.]
  has_tokens:
    one: "{seat} has {count} token."
    other: "{seat} has {count} tokens."
  # These two end a round.
  earns_token:
    one: ["{seat} has {count} token.", ""]
    other: ["{seat} has {count} tokens.", ""]
  has_timeline:
    one: ["{seat} has {count} card.", ""]
    other: ["{seat} has {count} cards.", ""]
  whose_tokens: Whose tokens? Tap your button.
  who_keeps: Who gets the card? Tap your button, or hold for nobody.

  # First to Buzz
  first_to_buzz_buzzer: First to Buzz, buzzer level.
  first_to_buzz_referee: First to Buzz, with me as referee.
  first_to: "Press when you know the song. Points to win: {count}."
  name_the_song: ["{seat}, name the song. Tap if you are wrong. The host button gives the answer.", "{seat}?"]
  others_may_press: ["Anyone else may press. The host button gives the answer.", "Anyone else?"]
  tap_if_wrong: ["{seat}, tap if you were wrong. Then tap the host button.", "{seat}, were you right?"]
  scores:
    one: "{seat} scores, and has {count} point."
    other: "{seat} scores, and has {count} points."
  has_points:
    one: "{seat} has {count} point."
    other: "{seat} has {count} points."
  nobody_scores: Nobody scores.
  whose_points: Whose points? Tap your button.
  stage_answer: Name the song, {seat}!
  stage_anyone: Anyone else?
  tag_point: +1 point
  count_points: Points

  # Only ever shown: the headline, and the words on each seat's card.
  players: "{count} players"
  first: 1st
  second: 2nd
  third: 3rd
  nth: "{number}th"
  stage_join: Who is playing?
  stage_ready: Ready for a song
  stage_listen: Listen…
  stage_paused: Paused
  stage_first: "{seat} was first"
  stage_last: "{seats} is last"
  stage_no_cube: "{seats} have no cube"
  stage_dealing: Starting cards
  stage_place: Where does it go, {seat}?
  stage_cueing: Get ready…
  stage_your_go: Your go, {seat}
  stage_were_you_right: Were you right, {seat}?
  # Music Match. These players have not yet put a card down and pressed.
  stage_to_play: "Still to play: {seats}"
  # Whoever played a card called Artist or Title must now say the answer aloud.
  stage_answers: Artist and Title cards, your answers?
  stage_confirm: Final card right for {seats}?
  stage_match_off: "Match-Off: {seats}"
  stage_match_off_answer: Artist or title, {seat}?
  # KHAMOOSH. A gap is a place between two cards of a timeline.
  stage_dealing_to: "Starting cards: one for {seat}"
  stage_buying: A card for {seat}
  stage_next: "{seat} is next"
  stage_no_gap: No gap is left, {seat}
  stage_name_it: Title and artist, {seat}?
  stage_placed: "{seat} has chosen"
  stage_left: "{seat} has left"
  stage_keeps: "{seat} keeps the card"
  stage_steals: "{seat} steals the card!"
  stage_gets: "{seat} gets the card"
  stage_nobody: Nobody gets the card
  place_steals: ✓ Steals it
  place_winner: ★ Winner
  place_last: LAST
  place_no_cube: NO CUBE
  place_shout: "{rank} shout"
  place_gap: Gap {number}
  place_withdrew: Withdrew
  place_keeps: ✓ Keeps it
  tag_wrong: ✗ Wrong
  tag_no_card: No card
  tag_action: Action
  tag_draws: Draws {count}
  tag_swaps: Swaps
  tag_named: ✓ Named
  role_dj: DJ
  role_finalist: Finalist
  role_turn: Turn
  score_card: "{count} card"
  score_cards: "{count} cards"
  score_of: "{count} of {goal}"
  count_hand: Cards in hand
  count_tokens: Tokens

  # Only ever shown: what the reveal means for one seat. Each must fit on that seat's small card.
  outcome_keeps: ✓ Right, keeps it
  outcome_steals: ✓ Right, steals it
  # The table has overruled the box.
  outcome_given: ✓ Gets the card
  outcome_overruled: ✗ Overruled
  outcome_no_gap: ✗ No gap chosen
  outcome_wrong_gap: ✗ Wrong gap
  outcome_wrong_shout: ✗ Wrong, −1 token
  # A challenger's gap was right too, but somebody else was right before them.
  outcome_right_too: Too late, −1 token
  # {count} is a number of cards to draw.
  outcome_if_wrong: If wrong, draw {count}
  # Before the round is settled. "Costs 2" means that this seat will then draw 2 cards.
  outcome_right: Counts as right
  outcome_wrong: ✗ Wrong, costs {count}
  outcome_no_card: No card, costs {count}
  outcome_action: Plays {action}
  outcome_action_on: "{action} on {target}"
  outcome_final_card: ★ Final card
  outcome_draw: Draw {count}.
  outcome_swap: Swap with {target}.
  outcome_no_draw: ✓ No draw
  outcome_wins_if_right: Wins if right
  outcome_out: ✗ Wrong, and out
  outcome_point_if_right: +1 point if right
  outcome_no_point: ✗ Wrong, no point

  # Only ever shown, on a player's own phone. "Tap" is a short press of the big button, and "hold" a long one.
  todo_tap_join: Tap to join.
  todo_join_later: You can join after this round.
  todo_press_take_cube: Play a card, then press.
  todo_press_shout: Press to shout Khamoosh.
  todo_press_buzz: Press when you know the song.
  todo_tap_choose_gap: Choose the gap where the song belongs.
  todo_hold_skip: Hold to pay a token for another song.
  todo_hold_withdraw: Hold to withdraw.
  todo_hold_buy_card: Hold to buy a card with your tokens.
  todo_hold_keep_tokens: Hold to keep your tokens instead.
  todo_tap_mark_wrong: Tap if you were wrong.
  todo_hold_mark_no_card: Hold if you played no card.
  todo_tap_mark_right: Tap again if you were right.
  todo_hold_mark_right: Hold again if you were right.
  todo_tap_mark_named: Tap if you named both title and artist.
  todo_tap_mark_not_named: Tap again if you did not name both.
  todo_tap_pass_on: Tap if you were wrong.
  todo_dj: You are the DJ.
  todo_last: You are last. Play a card all the same.
  todo_answers: If you played an Artist or Title card, give your answer.
  todo_match_off: Name the artist or the title.
  todo_next: You place the next song.
  todo_wait_for_lamp: You have shouted. Wait for your lamp.
  todo_name_it: Name the title and artist to earn a token.
  todo_name_the_song: Name the song.

  # Refusals. Each key is the `reason` of a `refused` event.
  unknown_card: I do not know that card.
  newer_card: That card is from a newer pibox. Please upgrade me.
  too_few_players: I need two players. Tap your buttons to join, then show the card again.
  round_in_progress: This round is not over. To change songs, keep the card there.
  # These two have the reason round_in_progress too. The first is for a hand-held scanner.
  scan_again: This round is not over. To change songs, scan the card again.
  card_waits: That card can wait there. Finish this round, and I will play it.
  one_card_at_a_time: One card at a time, please.
  too_early: "{seat} pressed before the music."
  not_in_round: "{seat}, you can join after this round."
  between_rounds: Finish this round first.
  after_reveal: That card is for after the answer.
  nobody_can: Nobody can use that card now.
  no_scores: I keep no score for that card in this game.
  no_timelines: That card is for Khamoosh, with me as referee.
  no_game: No game is going on.
  game_is_over: The game is over. Hold the host button to take that back.
  nothing_to_undo: There is nothing to take back.
  nothing_to_replay: There is no song to play again.
  replay_outside: Play it again on the phone.
  no_songs: I have no song that I can play in this game.
  loudest: That is the loudest.
  quietest: That is the quietest.
  final_action: An Action Card cannot be the final card. Hold your button to pass.
  bad_target: Choose another player.
  empty_hand: A hand cannot go below one card.
  in_match_off: Not in a Match-Off.
  no_year: That song has no year. Take another card.
  already_dealt: That card was already used. Take another.
  no_such_gap: There are only {count} gaps. Tap again.
  gap_taken: That gap is taken. Tap again, or hold to withdraw.
  already_shouted: Too late. Someone has shouted.
  too_soon_to_shout: Wait for {seat} to tap.
  no_token: "{seat} has no token."
  no_points: "{seat} has no points."
  token_cap: "{seat} cannot hold more tokens."
  not_playing: That seat is not playing.
  wifi_needs_host: To join that Wi-Fi, hold the host button while you show it.
  cannot_buy: A card costs {count} tokens.

  # Faults. Each key is the `reason` of a `fault` event.
  stuck_button: "{name}: the button is stuck."
  chattering_button: "{name}: the button has a bad contact."
  lost_edges: "{name}: I may have missed a press."
  late_edges: The press of {seat} reached me late, so the order may be wrong.
  no_audio: I have no music for that card. Take another.
  missing_audio: The music file for that card is missing. Take another.
  broken_audio: I cannot play the music for that card. Take another.
  no_stream: I cannot reach the music for that card. Take another.
  code_conflict: Two songs claim the same card. It plays the one that had it first.
  broken_deck: I cannot read the deck {name}, so I left it out.
  broken_settings: I cannot read my settings, so I use the last good ones.
  no_gpio: I cannot use the buttons.
  lost_buttons: Some of the buttons have stopped working.
  lost_lamps: Some of the lamps have stopped working.
  # `names` lists seats, or the host.
  usb_unplugged:
    one: "{names}: your button is unplugged."
    other: "{names}: your buttons are unplugged."
  usb_table_full: Every seat is taken.
  # A spare button is one that no seat has.
  usb_choose_host: To choose the host's button, hold a spare one for three seconds.
  usb_host: That is now the host's button.
  # It is said to whoever holds a hand-held code scanner.
  usb_scan_again: I missed that card. Scan it again.
  no_web: I cannot show my pages.
  low_voltage: My power supply is too weak.
  wifi_failed: I could not join that Wi-Fi.
  no_bluetooth: I cannot use Bluetooth.
  stick_failed: I could not import everything on the stick.
  stick_no_room: I have no room for all the songs on the stick.
  stick_unwritable: I cannot write the cards to the stick.
  no_speaker: There is no speaker, so I cannot play.
  no_camera: I cannot see. Check the camera.
  no_input: I cannot hear the music cable. Check its plug.
  no_voice: I cannot speak.
  no_disk: I cannot save this game, but we can play on.
  speaker_back: The speaker is back.
  camera_back: I can see again.
  input_back: The music cable is back.
  disk_back: I can save the game again.

  # Which speaker the box uses
  speaker_usb: "This is the USB speaker."
  speaker_i2s: "This is the built-in speaker."
  speaker_hdmi: "This is the screen's speaker."
  speaker_jack: "This is the headphone jack."
  speaker_other: "This is the speaker that I use."

  # The Wi-Fi
  hotspot_open: "I have opened my own Wi-Fi. Ask for my address to hear its password."
  hotspot_name: "Join my Wi-Fi, {name}."
  hotspot_password: "Its password is {password}."
  sign_capital: "capital {letter}"
  sign_space: "space"
  sign_dash: "dash"
  sign_dot: "dot"
  sign_underscore: "underscore"
  wifi_searching: "I am still looking for a network. I will tell you in a moment."
  wifi_wrong_password: "It did not take the password."
  wifi_out_of_reach: "I cannot find it from here."
  wifi_file: "The Wi-Fi file on my SD card has a mistake."
  no_hotspot: "I cannot open my own Wi-Fi."

  # The guide to the first switch-on. A key that ends in _how is said only where a host button is known.
  welcome_hello: "For English, press any button now."
  welcome_confirm: "Welcome! Choose one button to be the host button. Hold it down until I beep, then let go."
  welcome_host: "Press the button that is to be the host button."
  welcome_host_found: "That is the host button. Hold it to skip any step."
  welcome_phone: "A phone can guide you too, or restore a backup. I will say how to reach me."
  welcome_phone_how: "To go on without one, tap the host button."
  welcome_speaker: "If you hear me, say so on the phone, or press any button."
  welcome_seats: "Press each player's button once, clockwise round the table."
  welcome_seats_how: "When I have named them all, tap the host button."
  welcome_seat_known: "That is seat {number} already. To start again, hold it."
  welcome_seats_full: "Only eight seats can be wired."
  welcome_one_at_a_time: "One button at a time, please."
  welcome_no_seats: "I have no player's button yet. If none is wired, tap the host button again."
  welcome_stuck: "A button seems to be stuck, or has a lead on the wrong tab. I will leave it out."
  welcome_no_pins: "I have no pins for buttons, so phones and USB buttons will play."
  welcome_usual_lamps: "Are the lamps on the pins that the building guide shows?"
  welcome_usual_lamps_how: "If you are sure, tap the host button. If not, press a player's button. If there are no lamps, hold the host button."
  welcome_one_lamp: "Press the button whose lamp is blinking."
  welcome_one_lamp_how: "If none is, tap the host button."
  welcome_lamps_faint: "Now I look for lamps. They blink only faintly, so shade them with your hand. If there are no more, skip this step."
  welcome_some_lamps: "Press each button whose lamp is blinking now, if any."
  welcome_some_lamps_how: "Then tap the host button."
  welcome_all_lamps: "Every seat has its lamp."
  welcome_no_lamp: "No lamp for {seats}. The game works without."
  welcome_camera: "Now the camera. Hold a card, or any QR code, still in front of it, a hand's length away. Move it slowly until I read it."
  welcome_camera_how: "If you have none, tap the host button."
  welcome_camera_reads: "I can read it. That is the place for cards."
  welcome_camera_missing: "I find no camera. If there is one, switch me off and check its cable."
  welcome_camera_missing_how: "If there is none, tap the host button."
  welcome_camera_off: "The camera is turned off."
  welcome_camera_off_how: "Tap the host button to go on. If you have added a camera, press a player's button."
  welcome_camera_later: "I will use the camera once you have switched me off and on."
  welcome_music: "Last, the music. I have tunes of my own, and you can add your songs from a phone or a USB stick."
  welcome_music_how: "To play without cards, tap the host button. If you have cards, press a player's button."
  welcome_done: "All set."
  welcome_done_how: "To hear this guide again, hold the host button while you switch me on, until I speak."
  welcome_resting: "I will wait. Press any button to go on."
  welcome_unsaved: "I could not save that."
