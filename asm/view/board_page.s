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
        bsr     describe_coach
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
        lsr.w   #1,d0
        addq.w  #1,d0
        divu    #MOVE_NUMBERS,d0
        swap    d0
        move.w  #TEXT_MOVE_FACT,FIELD_FACTS(a2)
        move.w  d0,FIELD_FACTS+SHOW_A(a2)
        cmp.w   #2,people(a5)
        beq     .done
        bsr     computer_level
        move.w  #TEXT_LEVEL_FACT,FIELD_FACTS+SHOW_SIZE(a2)
        move.w  d0,FIELD_FACTS+SHOW_SIZE+SHOW_A(a2)
.done:  rts
.puzzle:
        move.w  #TEXT_PUZZLE_FACT,FIELD_FACTS(a2)
        move.w  #TEXT_PUZZLE_NUMBER,FIELD_FACTS+SHOW_SIZE(a2)
        move.w  puzzle_number(a5),FIELD_FACTS+SHOW_SIZE+SHOW_A(a2)
        move.w  puzzle_set(a5),d1
        move.w  #TEXT_SET_FACT,FIELD_FACTS+2*SHOW_SIZE(a2)
        move.w  d1,d0
        lea     puzzles_texts,a0
        bsr     text_at
        move.w  d0,FIELD_FACTS+2*SHOW_SIZE+SHOW_A(a2)

        move.w  d1,d0
        bsr     progress_of_set
        move.w  d1,d0
        bsr     set_size
        lea     FIELD_ADVICE(a2),a0
        move.w  #TEXT_SEEN_HEADING,(a0)
        move.w  PROGRESS_SEEN(a1),d1
        bsr     .share
        lea     FIELD_ADVICE+2*SHOW_SIZE(a2),a0
        move.w  #TEXT_SOLVED_HEADING,(a0)
        move.w  PROGRESS_SOLVED(a1),d1
.share: move.b  #PEN_GREY,SHOW_INK(a0)
        move.w  #TEXT_SHARE_OF_SET,SHOW_SIZE+SHOW_TEXT(a0)
        move.w  d1,SHOW_SIZE+SHOW_A(a0)
        move.w  d0,SHOW_SIZE+SHOW_B(a0)
        rts

describe_buttons:
        lea     FIELD_BUTTONS(a2),a0
        lea     buttons,a1
        moveq   #0,d0
.button:
        move.w  BUTTON_TEXT(a1),d1
        move.w  d1,SHOW_TEXT(a0)
        cmp.w   lit_button(a5),d0
        bne     .hint
        move.w  #LIT_PENS,SHOW_INK(a0)
.hint:  cmp.w   #TEXT_HINT_BUTTON,d1
        bne     .review
        cmp.w   #MODE_REVIEW,mode(a5)
        bne     .next
        move.w  #TEXT_LOSS_BUTTON,SHOW_TEXT(a0)
.review:
        cmp.w   #TEXT_REVIEW_BUTTON,d1
        bne     .next
        tst.b   practising(a5)
        beq     .next
        move.b  #PEN_PANEL,SHOW_INK(a0)
.next:  addq.l  #SHOW_SIZE,a0
        addq.l  #BUTTON_SIZE,a1
        addq.w  #1,d0
        cmp.w   #BUTTONS_COUNT,d0
        blo     .button
        cmp.w   #DEVICE_JOYSTICK,device(a5)
        bne     .done
        move.w  #TEXT_BUTTON_HELP,FIELD_BUTTON_HELP(a2)
.done:  rts

describe_banner:
        move.w  #TEXT_SOLVED_BANNER,d1
        cmp.w   #MODE_SOLVED,mode(a5)
        beq     .show
        cmp.w   #MODE_OVER,mode(a5)
        bne     .done
        cmp.w   #1,people(a5)
        beq     .lone_person
        move.w  #TEXT_BLUE_WINS,d1
        bsr     winner
        beq     .show
        move.w  #TEXT_RED_WINS,d1
        bra     .show
.lone_person:
        move.w  #TEXT_AMIGA_WINS,d1
        bsr     mover_controller
        beq     .show
        move.w  #TEXT_YOU_WIN,d1
.show:  move.w  d1,FIELD_TITLE(a2)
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
