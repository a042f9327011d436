; The texts around the board. The routines named describe_ take a2 = the page's fields.
;
; Offers: describe_board_page

MOVE_NUMBERS    equ     10000           ; as many as the field has room for

        ROUTINES

describe_board_page:
        bsr     describe_players
        bsr     describe_facts
        bsr     describe_buttons
        bsr     describe_banner
        bsr     describe_panel
        bsr     describe_strip
        tst.b   save_has_failed(a5)
        beq     describe_prompt
        move.w  #TEXT_NOT_SAVED,FIELD_WARNING(a2)
        bra     describe_prompt

describe_players:
        moveq   #BLUE,d1
        bsr     name_of_side
        move.w  d0,FIELD_BLUE_NAME+SHOW_A(a2)
        moveq   #RED,d1
        bsr     name_of_side
        move.w  d0,FIELD_RED_NAME+SHOW_A(a2)
        move.w  #TEXT_NAME,FIELD_BLUE_NAME(a2)
        move.w  #TEXT_NAME,FIELD_RED_NAME(a2)
        move.w  #TEXT_NUMBER,FIELD_BLUE_SCORE(a2)
        move.w  #TEXT_NUMBER,FIELD_RED_SCORE(a2)
        lea     game_tally(a5),a0
        tst.b   practising(a5)
        beq     .scores
        lea     puzzle_tally(a5),a0
.scores:
        move.w  TALLY_SCORES+2*BLUE(a0),FIELD_BLUE_SCORE+SHOW_A(a2)
        move.w  TALLY_SCORES+2*RED(a0),FIELD_RED_SCORE+SHOW_A(a2)

        cmp.w   #MODE_DRAWN,mode(a5)
        beq     do_nothing
        bsr     current_grade
        beq     .winner
        bsr     side_to_move
        bra     .light
.winner:
        bsr     winner
.light: lea     FIELD_BLUE_NAME(a2),a0
        beq     .lit
        lea     FIELD_RED_NAME(a2),a0
.lit:   move.w  #TEXT_NAME_TO_MOVE,SHOW_TEXT(a0)
        move.b  #PEN_WHITE,SHOW_INK(a0)
        rts

; Two people go by their colours, and a computer with a style by that.
; In:  d1.w = side
; Out: d0.w = text
name_of_side:
        move.w  d1,d0
        bsr     controller_of
        beq     .person
        cmp.w   #CONTROLLER_COMPUTER,d0
        bne     .amiga
        move.w  d1,d0
        bsr     style_of
        lea     style_name_texts,a0
        bra     text_at
.amiga: move.w  #TEXT_AMIGA,d0
        rts
.person:
        move.w  #TEXT_YOU,d0
        cmp.w   #1,people(a5)
        beq     .done
        move.w  d1,d0
        lea     side_name_texts,a0
        bra     text_at
.done:  rts

describe_facts:
        tst.b   practising(a5)
        bne     .puzzle
        moveq   #0,d0
        move.w  history_ply(a5),d0
        add.w   dropped_plies(a5),d0
        beq     .next_move
        cmp.w   #MODE_OVER,mode(a5)
        blo     .next_move
        subq.w  #1,d0                   ; nobody is to move: it is the last move's number
.next_move:
        lsr.w   #1,d0
        addq.w  #1,d0
        divu    #MOVE_NUMBERS,d0
        swap    d0
        move.w  #TEXT_MOVE_FACT,FIELD_FACTS(a2)
        move.w  d0,FIELD_FACTS+SHOW_A(a2)
        cmp.w   #2,people(a5)
        beq     .done
        lea     FIELD_FACTS+SHOW_SIZE(a2),a1
        bsr     chosen_opponent
        cmp.w   #OPPONENT_AUTO,d0
        beq     .auto
        addq.w  #1,d0
        move.w  #TEXT_LEVEL_FACT,SHOW_TEXT(a1)
        move.w  d0,SHOW_A(a1)
.done:  rts
.auto:  move.w  #TEXT_AUTO_FACT,d0
        bra     describe_strength
.puzzle:
        move.w  #TEXT_PUZZLE_FACT,FIELD_FACTS(a2)
        move.w  #TEXT_PUZZLE_NUMBER,FIELD_FACTS+SHOW_SIZE(a2)
        move.w  puzzle_number(a5),FIELD_FACTS+SHOW_SIZE+SHOW_A(a2)
        lea     FIELD_FACTS+2*SHOW_SIZE(a2),a1
        move.w  #TEXT_ONLY_LINE,SHOW_TEXT(a1)
        move.w  #TEXT_MOVE_LINE,SHOW_SIZE+SHOW_TEXT(a1)
        move.w  puzzle_set(a5),d0
        cmp.w   #PUZZLES_SETTING_ONLY_MOVE,d0
        beq     .done
        moveq   #0,d1                   ; the sets of wins are in the order of their grades
        bra     describe_outcome

describe_buttons:
        lea     FIELD_BUTTONS(a2),a0
        lea     buttons+BUTTON_TEXT,a1
        moveq   #BUTTONS_COUNT-1,d0
.button:
        move.w  (a1),SHOW_TEXT(a0)
        addq.l  #SHOW_SIZE,a0
        addq.l  #BUTTON_SIZE,a1
        dbra    d0,.button
        bsr     rename_buttons
        move.w  lit_button(a5),d0
        bmi     .help
        mulu    #SHOW_SIZE,d0
        lea     FIELD_BUTTONS(a2),a0
        move.w  #LIT_PENS,SHOW_INK(a0,d0.w)
.help:  cmp.w   #DEVICE_JOYSTICK,device(a5)
        bne     .done
        move.w  #TEXT_BUTTON_HELP,FIELD_BUTTON_HELP(a2)
.done:  rts

; Name each for what it does just now.
rename_buttons:
        tst.b   practising(a5)
        beq     .mode
        move.b  #PEN_BACKGROUND,FIELD_BUTTONS+REVIEW_BUTTON*SHOW_SIZE+SHOW_INK(a2)
.mode:  lea     FIELD_BUTTONS+TURN_BUTTON*SHOW_SIZE(a2),a0
        move.w  mode(a5),d0
        cmp.w   #MODE_PERSON,d0
        bne     .no_turn
        cmp.w   #PHASE_CARRY,phase(a5)
        beq     .done
        move.w  #TEXT_DONE_BUTTON,SHOW_TEXT(a0)
.done:  rts
.no_turn:
        lea     FIELD_BUTTONS+REDO_BUTTON*SHOW_SIZE(a2),a0
        move.w  #TEXT_PLAY_ON_BUTTON,d1
        cmp.w   #MODE_DRAWN,d0
        beq     .rename
        move.w  #TEXT_ACCEPT_BUTTON,d1
        cmp.w   #MODE_MISTAKE,d0
        beq     .rename
        lea     FIELD_BUTTONS+HINT_BUTTON*SHOW_SIZE(a2),a0
        move.w  #TEXT_LOSS_BUTTON,d1
        cmp.w   #MODE_REVIEW,d0
        bne     .done
.rename:
        move.w  d1,SHOW_TEXT(a0)
        move.b  #PEN_WHITE,SHOW_INK(a0)
        rts

; It flashes during the moment, and ends up lit.
describe_banner:
        move.w  #TEXT_LOGO,FIELD_TITLE(a2)
        move.w  mode(a5),d0
        move.w  #TEXT_SOLVED_BANNER,d1
        cmp.w   #MODE_SOLVED,d0
        beq     .show
        move.w  #TEXT_DRAW_BANNER,d1
        cmp.w   #MODE_DRAWN,d0
        beq     .show
        cmp.w   #MODE_OVER,d0
        bne     .done
        move.w  #TEXT_AMIGA_WINS,d1
        bsr     lone_person_has_lost
        beq     .show
        move.w  #TEXT_YOU_WIN,d1
        cmp.w   #1,people(a5)
        beq     .show
        move.w  #TEXT_BLUE_WINS,d1
        bsr     winner
        beq     .show
        move.w  #TEXT_RED_WINS,d1
.show:  move.w  d1,FIELD_TITLE(a2)
        move.w  moment(a5),d0
        and.w   #MOMENT_STEPS|2,d0
        beq     .done
        move.w  #LIT_PENS,FIELD_TITLE+SHOW_INK(a2)
.done:  rts

        TABLES
side_name_texts:
        ROWS    0
        TEXT_FOR BLUE,BLUE
        TEXT_FOR RED,RED
        END_ROWS 2
style_name_texts:
        ROWS    0
        TEXT_FOR STYLE_PLAIN,AMIGA
        TEXT_FOR STYLE_FIELD,FIELD_NAME
        TEXT_FOR STYLE_TRICKY,TRICKY_NAME
        END_ROWS STYLE_COUNT
