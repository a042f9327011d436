; The save file's lines for the current puzzle; see LINE_PRINT and LINE_SCAN.
; Each opens its history.
;
; Offers: print_puzzle, scan_puzzle, print_puzzle_game, scan_puzzle_game, print_puzzle_ply,
;         scan_puzzle_ply, print_hinted, scan_hinted, print_attempt, scan_attempt

        ROUTINES

print_puzzle:
        bsr     open_puzzle_history
        beq     do_nothing
        move.w  puzzle_set(a5),d0
        lea     puzzles_keywords,a0
        bsr     print_choice
        move.w  puzzle_number(a5),d0
        bra     print_spaced_number

scan_puzzle:
        bsr     open_puzzle_history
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

print_puzzle_game:
        bsr     open_puzzle_history
        beq     do_nothing
        bsr     print_key
        move.b  #' ',(a1)+
        bra     print_code

scan_puzzle_game:
        bsr     open_puzzle_history
        bra     scan_code

print_puzzle_ply:
        bsr     open_puzzle_history
        bra     print_ply_line

scan_puzzle_ply:
        bsr     open_puzzle_history
        bra     scan_ply_of_history

print_hinted:
        bsr     open_puzzle_history
        move.w  puzzle_hinted(a5),d0
        lea     answer_names,a0
        bra     print_choice

scan_hinted:
        bsr     open_puzzle_history
        lea     answer_names,a1
        pea     set_hinted
        bra     scan_choice

print_attempt:
        bsr     open_puzzle_history
        beq     do_nothing
        move.w  puzzle_attempt(a5),d0
        lea     attempt_names,a0
        bra     print_choice

scan_attempt:
        bsr     open_puzzle_history
        lea     attempt_names,a1
        pea     set_attempt
        bra     scan_choice

        TABLES
attempt_names:  dc.b    "repeat",0,"retry",0,"first",0,"returned",0,0
        ASSERT  (ATTEMPT_REPEAT=0)&(ATTEMPT_RETRY=1)&(ATTEMPT_FIRST=2)&(ATTEMPT_RETURNED=3)
