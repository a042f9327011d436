; The save file's lines for the game, the puzzle and the kept games; see LINE_PRINT and LINE_SCAN.
; Each leaves some book open.
;
; Offers: print_game, scan_game, print_ply, scan_ply, print_played, scan_played, print_scored,
;         scan_scored, print_puzzle, scan_puzzle, print_puzzle_game, scan_puzzle_game,
;         print_puzzle_ply, scan_puzzle_ply, print_kept, scan_kept, print_ending, scan_ending,
;         print_showing, scan_showing, showing

        VARS
showing:        ds.b    1               ; the activity, if that line has been read

        ROUTINES

print_showing:
        bsr     practice_is_chosen
        sne     d0
        and.w   #1,d0
        lea     kind_names,a0
        bra     print_choice

scan_showing:
        pea     .set
        lea     kind_names,a1
        bra     scan_choice
.set:   move.b  d0,showing(a5)
        rts

print_game:
        bsr     open_game_history
        bra     print_code_line

print_puzzle_game:
        bsr     open_puzzle_history
print_code_line:
        beq     do_nothing
        bsr     print_key
print_spaced_code:
        move.b  #' ',(a1)+
        bra     print_code

scan_game:
        bsr     open_game_history
        bra     scan_code

scan_puzzle_game:
        bsr     open_puzzle_history
scan_code:
        bsr     load_code_at_once
        lea     end_of_text,a0          ; a code takes the whole line
        rts

print_ply:
        bsr     open_game_history
        bra     print_ply_line

print_puzzle_ply:
        bsr     open_puzzle_history
print_ply_line:
        beq     do_nothing
        bsr     print_key
        move.w  history_ply(a5),d0
        bra     print_spaced_number

scan_ply:
        bsr     open_game_history
        bra     scan_ply_of_history

scan_puzzle_ply:
        bsr     open_puzzle_history
scan_ply_of_history:
        moveq   #0,d0
        move.w  history_length(a5),d0
        bsr     scan_number
        bne     .done
        bsr     seek_ply
        moveq   #0,d0
.done:  rts

print_played:
        moveq   #WAS_PLAYED,d1
        bra     print_note_line

print_scored:
        moveq   #WAS_SCORED,d1
print_note_line:
        bsr     open_game_history
        beq     do_nothing
        bsr     print_key
        ; falls through

; In:  d1.w = a bit of the open book's note
print_note:
        btst    d1,history_flags(a5)
        sne     d0
        and.w   #1,d0
        lea     answer_names,a0
        bra     print_spaced_keyword

scan_played:
        pea     .set
        lea     answer_names,a1
        bra     scan_choice
.set:   move.w  d0,d1
        moveq   #WAS_PLAYED,d0
        bra     set_game_flag

scan_scored:
        pea     .set
        lea     answer_names,a1
        bra     scan_choice
.set:   move.w  d0,d1
        moveq   #WAS_SCORED,d0
        bra     set_game_flag

print_ending:
        bsr     open_game_history
        beq     do_nothing
        move.w  history_ending(a5),d0
        lea     ending_names,a0
        bra     print_choice

scan_ending:
        bsr     open_game_history
        lea     ending_names,a1
        pea     set_ending
        bra     scan_choice

print_puzzle:
        bsr     open_puzzle_history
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

print_kept:
        move.l  d2,-(sp)
        moveq   #0,d2
        bra     .more
.book:  move.w  d2,d0
        bsr     kept_history
        bsr     open_history
        bsr     print_key
        move.w  history_ply(a5),d0
        bsr     print_spaced_number
        moveq   #WAS_SCORED,d1
        bsr     print_note
        move.w  history_ending(a5),d0
        beq     .code
        lea     ending_names,a0
        bsr     print_spaced_keyword
.code:  bsr     print_spaced_code
        addq.w  #1,d2
.more:  cmp.w   kept_count(a5),d2
        blo     .book
        move.l  (sp)+,d2
        rts

scan_kept:
        movem.l d2-d4,-(sp)
        bsr     scan_16_bits
        bne     .done
        move.w  d0,d2
        lea     answer_names,a1
        bsr     scan_keyword
        bmi     .done
        moveq   #1<<WAS_PLAYED,d3
        tst.w   d0
        beq     .ending
        bset    #WAS_SCORED,d3
.ending:
        lea     ending_names,a1
        bsr     scan_keyword
        move.w  d0,d4
        bpl     .code
        moveq   #ENDING_NONE,d4
.code:  bsr     keep_code
        bne     .done
        cmp.w   history_length(a5),d2
        bhi     .done
        move.w  d2,d0
        bsr     seek_ply
        move.b  d3,d0
        bsr     set_history_flags
        move.w  d4,d0
        bsr     set_ending
        lea     end_of_text,a0
        moveq   #0,d0
.done:  movem.l (sp)+,d2-d4
        rts

        TABLES
end_of_text:    dc.b    0
kind_names:     dc.b    "game",0,"puzzle",0,0
ending_names:   dc.b    "none",0,"open",0,"repetition",0,"limit",0,0
