; The save file's lines other than the settings: how each is written and read. See docs/formats.md.
;
; Offers: save_lines, save_heading, save_ending, print_key, print_choice,
;         print_spaced_number, forget_saved_state

        rsreset
LINE_PRINT      rs.l    1               ; given a1 = where to write and a2 = its key; moves a1 on
LINE_SCAN       rs.l    1               ; given a0 = the text after the key; Z set and a0 moved on
LINE_SIZE       rs.b    0

LINES_TEXT_BYTES equ    400             ; at most, without the game's code

        ROUTINES

; Give everything that a save file holds the value that a missing line stands for.
forget_saved_state:
        bsr     reset_settings
        bsr     forget_history
        bsr     forget_progress
        bsr     leave_practice
        bsr     keep_point
        moveq   #0,d0
        bsr     set_last_starter
        moveq   #0,d0
        bsr     set_hinted
        moveq   #0,d0
        bra     set_scores

print_starter:
        move.w  last_starter(a5),d0
        lea     side_names,a0
        bra     print_choice

scan_starter:
        lea     side_names,a1
        pea     set_last_starter
        bra     scan_choice

print_point:
        move.w  point_holder(a5),d0
        lea     side_names,a0
        bra     print_choice

scan_point:
        lea     side_names,a1
        pea     set_point_holder
        bra     scan_choice

print_hinted:
        move.w  puzzle_hinted(a5),d0
        lea     answer_names,a0
        bra     print_choice

scan_hinted:
        lea     answer_names,a1
        pea     set_hinted
        ; falls through

; The rest of a LINE_SCAN routine whose value is one word.
; In:  a0 = text, a1 = keywords; on the stack, a routine that takes the keyword's index in d0.w
scan_choice:
        bsr     scan_keyword
        movea.l (sp)+,a1
        bmi     .done
        move.l  a0,-(sp)
        jsr     (a1)
        movea.l (sp)+,a0
        moveq   #0,d0
.done:  rts

print_scores:
        bsr     print_key
        move.w  scores+2*BLUE(a5),d0
        bsr     print_spaced_number
        move.w  scores+2*RED(a5),d0
        bra     print_spaced_number

scan_scores:
        bsr     scan_any_word
        bne     .done
        move.w  d0,-(sp)
        bsr     scan_any_word
        movem.w (sp)+,d1                ; leaves the condition codes alone
        bne     .done
        swap    d1
        move.w  d0,d1
        move.l  d1,d0
        bsr     set_scores
        moveq   #0,d0
.done:  rts

print_progress:
        movem.l d2/a3,-(sp)
        moveq   #0,d2
.set:   move.l  a1,d1
        move.w  d2,d0
        bsr     progress_of_set
        movea.l a1,a3
        movea.l d1,a1
        move.w  d2,d0
        lea     puzzles_keywords,a0
        bsr     print_choice
        rept    PROGRESS_SIZE/2
        move.w  (a3)+,d0
        bsr     print_spaced_number
        endr
        addq.w  #1,d2
        cmp.w   #SET_COUNT,d2
        blo     .set
        movem.l (sp)+,d2/a3
        rts

scan_progress:
        movem.l d2-d3,-(sp)
        subq.l  #PROGRESS_SIZE,sp
        bsr     scan_set
        bmi     .done
        move.w  d0,d2
        move.l  d1,d3
        bsr     scan_any_word
        bne     .done
        move.w  d0,PROGRESS_KEY(sp)
        move.l  d3,d0                   ; seen: at most the whole set
        bsr     scan_number
        bne     .done
        move.w  d0,PROGRESS_SEEN(sp)    ; solved: at most those seen
        bsr     scan_number
        bne     .done
        move.w  d0,PROGRESS_SOLVED(sp)
        move.l  a0,d3
        move.w  d2,d0
        movea.l sp,a0
        bsr     set_progress
        movea.l d3,a0
        moveq   #0,d0
.done:  addq.l  #PROGRESS_SIZE,sp
        movem.l (sp)+,d2-d3
        rts

print_game:
        tst.b   has_game(a5)
        beq     do_nothing
        bsr     print_key
        move.b  #' ',(a1)+
        bra     print_code

scan_game:
        bsr     load_code_at_once
        lea     end_of_text,a0          ; a code takes the whole line
        rts

print_ply:
        tst.b   has_game(a5)
        beq     do_nothing
        bsr     print_key
        bsr     ply_in_play
        bra     print_spaced_number

scan_ply:
        moveq   #0,d0
        move.w  history_length(a5),d0
        bsr     scan_number
        bne     .done
        bsr     seek_ply
        moveq   #0,d0
.done:  rts

print_puzzle:
        move.b  has_game(a5),d0
        and.b   practising(a5),d0
        beq     do_nothing
        move.w  puzzle_set(a5),d0
        lea     puzzles_keywords,a0
        bsr     print_choice
        move.w  puzzle_number(a5),d0
        bra     print_spaced_number

scan_puzzle:
        bsr     scan_set
        bmi     .done
        movea.w d0,a1
        move.l  d1,d0
        subq.l  #1,d0
        bsr     scan_number
        bne     .done
        move.w  a1,d1
        bsr     set_puzzle
        moveq   #0,d0
.done:  rts

; In:  a0 = text
; Out: d0.w = set, d1.l = its size and a0 = past its name; N set if it is none
scan_set:
        lea     puzzles_keywords,a1
        bsr     scan_keyword
        bmi     .done
        movem.l d0/a0,-(sp)
        bsr     set_size
        moveq   #0,d1
        move.w  d0,d1
        movem.l (sp)+,d0/a0
.done:  rts

; In and out as scan_number, with 65535 for the largest.
scan_any_word:
        move.l  #$ffff,d0
        bra     scan_number

; The print_ routines below take and return a1 = where to write.

; Begin a line.
; In:  a2 = its key
; Changes only a1.
print_key:
        move.l  a0,-(sp)
        move.b  #LF,(a1)+
        movea.l a2,a0
        bsr     print_string
        movea.l (sp)+,a0
        rts

; Begin a line, and give it one of some keywords.
; In:  a2 = its key, d0.w = index, a0 = keywords
print_choice:
        bsr     print_key
        move.b  #' ',(a1)+
        bra     .more
.skip:  tst.b   (a0)+
        bne     .skip
.more:  dbra    d0,.skip
        bra     print_string

; In:  d0.w = number
print_spaced_number:
        move.b  #' ',(a1)+
        bra     print_number

; NOT_A_SETTING key
NOT_A_SETTING macro
        ifd     \1_setting
        fail    settings.toml: the save file already has a line called \1
        endc
        endm

; SAVE_LINE key: it is written by print_KEY and read by scan_KEY.
SAVE_LINE macro
        NOT_A_SETTING \1
        KEYWORD \1,print_\1
        dc.l    scan_\1
        endm

        TABLES
save_lines:
        SAVE_LINE starter
        SAVE_LINE point
        SAVE_LINE hinted
        SAVE_LINE scores
        SAVE_LINE progress
        SAVE_LINE game
        SAVE_LINE ply
        SAVE_LINE puzzle
        END_KEYWORDS

        NOT_A_SETTING end
save_heading:   dc.b    "L-peli-save",0,0
save_ending:    dc.b    "end",0,0
answer_names:   dc.b    "no",0,"yes",0,0
side_names:     dc.b    "none",0,"blue",0,"red",0,0
end_of_text:    dc.b    0
