; The page for typing a code or a number.
;
; Offers: describe_entry

ENTRY_LINE_SIZE equ     CODE_LINE_SIZE+2        ; with the caret

        VARS
entry_lines:    ds.b    ENTRY_LINES_COUNT*ENTRY_LINE_SIZE

        ROUTINES

; In:  a2 = the page's fields
describe_entry:
        movem.l d2-d5/a3,-(sp)
        move.w  #TEXT_TYPE_CODE_PROMPT,FIELD_PROMPT(a2)
        moveq   #ENTRY_KEYS_COUNT-1,d2
        tst.b   is_number_entry(a5)
        beq     .keys
        move.w  #TEXT_BAD_NUMBER_NOTICE,FIELD_PROMPT(a2)
        move.w  #LAST_PUZZLE,FIELD_PROMPT+SHOW_A(a2)
        moveq   #ERASE_KEY,d2
.keys:  bsr     describe_keys
        bsr     describe_typed
        movem.l (sp)+,d2-d5/a3
        lea     entry_controls,a0
        bra     describe_controls

; In:  a2 = the page's fields, d2.w = the last key
describe_keys:
        lea     FIELD_ENTRY_KEYS(a2),a1
        moveq   #0,d1
.key:   move.w  #TEXT_ERASE_KEY,SHOW_TEXT(a1)
        cmp.w   #ERASE_KEY,d1
        beq     .next
        move.w  d1,d0
        bsr     character_of_key
        move.w  #TEXT_ANY_CHARACTER,SHOW_TEXT(a1)
        move.w  d0,SHOW_A(a1)
.next:  addq.l  #SHOW_SIZE,a1
        addq.w  #1,d1
        dbra    d2,.key
        move.w  #TEXT_OPEN_KEY,FIELD_ENTRY_BUTTONS(a2)
        move.w  #TEXT_LEAVE_KEY,FIELD_ENTRY_BUTTONS+SHOW_SIZE(a2)

        move.w  key_row(a5),d0
        bmi     .done
        move.w  key_column(a5),d1
        cmp.w   #BUTTON_ROW,d0
        bne     .light
        cmp.w   #MIDDLE_COLUMN,d1
        shs     d1
        and.w   #1,d1
.light: mulu    #KEY_COLUMNS,d0
        add.w   d1,d0
        mulu    #SHOW_SIZE,d0
        lea     FIELD_ENTRY_KEYS(a2),a0
        move.w  #LIT_PENS,SHOW_INK(a0,d0.w)
.done:  rts

        ASSERT  FIELD_ENTRY_BUTTONS=FIELD_ENTRY_KEYS+ENTRY_KEYS_COUNT*SHOW_SIZE

; In:  a2 = the page's fields
; Changes d2 to d5 and a3 too.
describe_typed:
        move.w  #TEXT_CARET,d0
        bsr     text_string
        move.b  (a0),d5
        bsr     first_shown_character
        move.w  d0,d2                   ; the next character
        lea     typed(a5),a0
        lea     FIELD_ENTRY_LINES(a2),a3
        move.w  #entry_lines-variables,d4
        moveq   #ENTRY_LINES_COUNT-1,d3
.line:  move.w  #TEXT_ANY_STRING,SHOW_TEXT(a3)
        move.w  d4,SHOW_A(a3)
        move.w  entry_edits(a5),SHOW_B(a3)      ; so that it is painted again
        lea     (a5,d4.w),a1
        moveq   #GROUPS_PER_LINE-1,d1
.group: moveq   #CODE_GROUP-1,d0
.character:
        cmp.w   caret(a5),d2
        bne     .copy
        move.b  d5,(a1)+
.copy:  cmp.w   typed_length(a5),d2
        bhs     .next
        move.b  (a0,d2.w),(a1)+
.next:  addq.w  #1,d2
        dbra    d0,.character
        move.b  #' ',(a1)+
        dbra    d1,.group
        clr.b   -(a1)
        add.w   #ENTRY_LINE_SIZE,d4
        addq.l  #SHOW_SIZE,a3
        dbra    d3,.line
        rts
