; The texts of the menu, the rules and the code page. Each routine takes a2 = the page's fields.
;
; Offers: describe_menu, describe_rules, describe_code

        rsreset
RULES_TEXTS     rs.l    1
RULES_PROMPT    rs.w    1
RULES_SIZE      rs.b    0

        ROUTINES

describe_menu:
        movem.l d2-d3/a3,-(sp)
        bsr     current_menu
        move.w  d1,d3
        movea.l MENU_FIRST_ROW(a0),a3
        lea     FIELD_MENU_ROWS(a2),a1
        moveq   #0,d2
.row:   bsr     describe_row
        cmp.w   menu_row(a5),d2
        bne     .next
        move.w  #LIT_PENS,SHOW_INK(a1)
        move.w  ROW_HELP(a3),FIELD_PROMPT(a2)
        cmp.w   #TEXT_UNDO_RESET_ROW,SHOW_TEXT(a1)
        bne     .next
        move.w  #TEXT_UNDO_RESET_HELP,FIELD_PROMPT(a2)
.next:  lea     ROW_SIZE(a3),a3
        addq.l  #SHOW_SIZE,a1
        addq.w  #1,d2
        cmp.w   d3,d2
        blo     .row
        movem.l (sp)+,d2-d3/a3
        lea     list_controls,a0
        bra     describe_controls

; In:  a3 = a row of the menu, a1 = its field, d2.w = its place on the page
; Preserves a1.
describe_row:
        move.w  ROW_TEXT(a3),d1
        move.w  d1,SHOW_TEXT(a1)
        cmp.w   #ROW_SETS,ROW_KIND(a3)
        beq     .value
        cmp.w   #TEXT_RESET_ROW,d1
        beq     describe_reset_row
        cmp.w   #TEXT_RESTORE_ROW,d1
        beq     describe_former_scores
        cmp.w   #TEXT_SAVE_ROW,d1
        beq     describe_save_row
        cmp.w   #TEXT_KEPT_GAME_ROW,d1
        beq     describe_kept_game
        cmp.w   #TEXT_NEW_GAME_ROW,d1
        bne     .done
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        bne     .done
        move.w  #TEXT_NEW_PUZZLE_ROW,SHOW_TEXT(a1)
.done:  rts
.value: move.l  ROW_TARGET(a3),d0
        bsr     look_up_setting
        movea.l SETTING_TEXTS(a0),a0
        bsr     text_at
        move.w  d0,SHOW_A(a1)
        rts

; This and the next three end describe_row.
describe_reset_row:
        bsr     chosen_tally
        move.l  TALLY_SCORES(a0),SHOW_A(a1)     ; and SHOW_B
        bne     .done
        move.l  TALLY_FORMER(a0),SHOW_A(a1)
        beq     .done
        move.w  #TEXT_UNDO_RESET_ROW,SHOW_TEXT(a1)
.done:  rts

describe_former_scores:
        bsr     chosen_tally
        move.l  TALLY_FORMER(a0),SHOW_A(a1)
        rts

describe_save_row:
        tst.b   save_has_failed(a5)
        beq     .done
        move.w  #TEXT_NOT_SAVED_ROW,SHOW_TEXT(a1)
.done:  rts

describe_kept_game:
        ASSERT  (KEPT_GAME_ROWS=KEPT_GAMES)&((AT_KEPT_GAME_ROW&$ffff)=0)
        move.w  d2,d0
        not.w   d0
        add.w   kept_count(a5),d0
        bpl     .game
        move.w  #TEXT_NO_GAME_ROW,SHOW_TEXT(a1)
        rts
.game:  bsr     kept_book
        move.w  BOOK_LENGTH(a0),d0
        moveq   #1,d1
        add.w   d0,d1
        lsr.w   #1,d1
        move.w  d1,SHOW_B(a1)
        move.w  #TEXT_BLUE_WON,d1
        add.w   BOOK_FIRST_SIDE(a0),d0
        btst    #0,d0
        bne     .last                   ; red would move next
        move.w  #TEXT_RED_WON,d1
.last:  move.w  BOOK_LENGTH(a0),d0
        add.w   d0,d0
        move.w  BOOK_POSITIONS(a0,d0.w),d0
        bsr     grade_of
        cmp.w   #GRADE_BLOCKED,d0
        beq     .show
        move.w  #TEXT_UNFINISHED,d1
.show:  move.w  d1,SHOW_A(a1)
        rts

describe_rules:
        moveq   #RULES_SIZE,d0
        mulu    rules_page(a5),d0
        lea     rules_pages,a1
        adda.w  d0,a1
        move.w  RULES_PROMPT(a1),FIELD_PROMPT(a2)
        movea.l RULES_TEXTS(a1),a1
        lea     FIELD_RULES_LINES(a2),a0
        move.b  #PEN_GOLD,SHOW_INK(a0)
        moveq   #RULES_LINES_COUNT-1,d0
.line:  move.w  (a1)+,SHOW_TEXT(a0)
        addq.l  #SHOW_SIZE,a0
        dbra    d0,.line
        lea     go_on_controls,a0
        bra     describe_controls

describe_code:
        move.w  #TEXT_CODE_HEADING,FIELD_CODE_TITLE(a2)
        move.w  #TEXT_CODE_USAGE,FIELD_CODE_FOOTER(a2)
        tst.b   code_lines(a5)
        bne     .lines
        move.w  #TEXT_CODE_TOO_LONG,FIELD_CODE_FOOTER(a2)
.lines: lea     FIELD_CODE_LINES(a2),a0
        move.w  #code_lines-variables,d1
        moveq   #CODE_LINES_COUNT-1,d0
.line:  move.w  #TEXT_ANY_STRING,SHOW_TEXT(a0)
        move.w  d1,SHOW_A(a0)
        add.w   #CODE_LINE_SIZE,d1
        addq.l  #SHOW_SIZE,a0
        dbra    d0,.line
        lea     go_on_controls,a0
        bra     describe_controls

        TABLES
rules_pages:
        dc.l    rules_page_texts
        dc.w    TEXT_RULES_PROMPT
        dc.l    controls_page_texts
        dc.w    TEXT_CONTROLS_PROMPT
        ASSERT  (*-rules_pages)=RULES_PAGES*RULES_SIZE
