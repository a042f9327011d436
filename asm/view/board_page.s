; The texts around the board. The routines named describe_ take a2 = the page's fields.
;
; Offers: describe_board_page, name_of_side

MOVE_NUMBERS    equ     10000           ; as many as the field has room for

        ROUTINES

describe_board_page:
        cmp.w   #MODE_PERSON,mode(a5)
        bne     .describe
        bsr     is_coached
        bne     .describe
        bsr     update_prospects
.describe:
        bsr     describe_players
        bsr     describe_facts
        bsr     describe_buttons
        bsr     describe_banner
        bsr     describe_panel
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
        cmp.b   #ACTIVITY_LESSON,activity(a5)
        bhs     .light
        move.w  #TEXT_NUMBER,FIELD_BLUE_SCORE(a2)
        move.w  #TEXT_NUMBER,FIELD_RED_SCORE(a2)
        lea     game_tally(a5),a0
        tst.b   activity(a5)
        beq     .scores
        lea     puzzle_tally(a5),a0
.scores:
        move.w  TALLY_SCORES+2*BLUE(a0),FIELD_BLUE_SCORE+SHOW_A(a2)
        move.w  TALLY_SCORES+2*RED(a0),FIELD_RED_SCORE+SHOW_A(a2)

; The side to move has arrows; in a review and after a block, the one that has moved.
.light: move.w  turn_side(a5),d0
        move.w  mode(a5),d1
        cmp.w   #MODE_DRAWN,d1
        beq     do_nothing
        cmp.w   #MODE_SETUP,d1
        bne     .moved
        move.w  setup_side(a5),d0
        bra     .side
.moved: cmp.w   #GRADE_BLOCKED,turn_grade(a5)
        beq     .other
        cmp.w   #MODE_OVER,d1
        blo     .side
        tst.w   previous_position(a5)
        bmi     do_nothing
.other: eor.w   #BLUE^RED,d0
.side:  lea     FIELD_BLUE_NAME(a2),a0
        tst.w   d0
        beq     .lit
        lea     FIELD_RED_NAME(a2),a0
.lit:   move.w  #TEXT_NAME_TO_MOVE,SHOW_TEXT(a0)
        rts

; Two people go by their colours, and a computer with a style by that.
; In:  d1.w = side
; Out: d0.w = text
name_of_side:
        cmp.w   #MODE_SETUP,mode(a5)
        beq     .colour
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
.colour:
        move.w  d1,d0
        lea     side_name_texts,a0
        bra     text_at
.done:  rts

describe_facts:
        bsr     is_free_play
        beq     .move
        cmp.b   #ACTIVITY_LESSON,activity(a5)
        beq     .lesson
        bhi     .level
        bra     .puzzle
.move:  moveq   #0,d0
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
.level: lea     FIELD_FACTS+SHOW_SIZE(a2),a1
        bsr     chosen_opponent
        cmp.w   #OPPONENT_AUTO,d0
        beq     .auto
        addq.w  #1,d0
        move.w  #TEXT_LEVEL_FACT,SHOW_TEXT(a1)
        move.w  d0,SHOW_A(a1)
.done:  rts
.auto:  move.w  #TEXT_AUTO_FACT,d0
        bra     describe_strength
.lesson:
        move.w  #TEXT_LESSON_FACT,FIELD_FACTS(a2)
        move.w  #TEXT_LESSON_NUMBER,FIELD_FACTS+SHOW_SIZE(a2)
        moveq   #1,d0
        add.w   lesson_index(a5),d0
        move.w  d0,FIELD_FACTS+SHOW_SIZE+SHOW_A(a2)
        move.w  #LESSON_COUNT,FIELD_FACTS+SHOW_SIZE+SHOW_B(a2)
        rts
.puzzle:
        move.w  #TEXT_PUZZLE_FACT,FIELD_FACTS(a2)
        move.w  #TEXT_PUZZLE_NUMBER,FIELD_FACTS+SHOW_SIZE(a2)
        bsr     overall_number
        move.w  d0,FIELD_FACTS+SHOW_SIZE+SHOW_A(a2)
        lea     FIELD_FACTS+2*SHOW_SIZE(a2),a1
        move.w  #TEXT_ONLY_LINE,SHOW_TEXT(a1)
        move.w  #TEXT_MOVE_LINE,SHOW_SIZE+SHOW_TEXT(a1)
        move.w  puzzle_set(a5),d0
        cmp.w   #PUZZLES_SETTING_ONLY_MOVE,d0
        beq     .done
        moveq   #0,d1                   ; the sets of wins are in the order of their grades
        bra     describe_outcome

describe_buttons:
        bsr     current_buttons
        lea     FIELD_BUTTONS(a2),a1
        moveq   #BUTTONS_COUNT-1,d0
.button:
        move.w  BUTTON_TEXT(a0),SHOW_TEXT(a1)
        addq.l  #BUTTON_SIZE,a0
        addq.l  #SHOW_SIZE,a1
        dbra    d0,.button
        bsr     can_review
        beq     .lit
        move.w  #TEXT_BLANK,FIELD_BUTTONS+REVIEW_BUTTON*SHOW_SIZE(a2)
.lit:   move.w  lit_button(a5),d0
        bmi     .help
        mulu    #SHOW_SIZE,d0
        lea     FIELD_BUTTONS(a2),a0
        move.w  #LIT_PENS,SHOW_INK(a0,d0.w)
.help:  cmp.w   #DEVICE_JOYSTICK,device(a5)
        bne     .done
        move.w  #TEXT_BUTTON_HELP,FIELD_BUTTON_HELP(a2)
.done:  rts

; Out: Z set if that button does anything
can_review:
        move.w  mode(a5),d0
        cmp.w   #MODE_SETUP,d0
        beq     .done
        cmp.w   #MODE_SOLVED,d0
        beq     .done
        cmp.w   #MODE_REVIEW,d0
        bne     is_free_play
.done:  rts

; It flashes during the moment, and ends up lit.
describe_banner:
        move.w  #TEXT_LOGO,FIELD_TITLE(a2)
        move.w  mode(a5),d0
        move.w  #TEXT_SOLVED_BANNER,d1
        cmp.w   #MODE_SOLVED,d0
        beq     .show
        move.w  #TEXT_PASSED_BANNER,d1
        cmp.w   #MODE_PASSED,d0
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
