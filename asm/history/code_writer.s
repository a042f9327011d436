; The history as a game code. See docs/formats.md.
;
; Offers: print_code, print_plies, rank_lengths, add_to_check

LONGEST_RANK    equ     8               ; bits
CODE_OVERHEAD   equ     1+(CODE_START_BITS+1+CODE_LENGTH_BITS)/SYMBOL_BITS+CODE_CHECK_SYMBOLS
LONGEST_CODE    equ     CODE_OVERHEAD+(LONGEST_HISTORY*LONGEST_RANK+SYMBOL_BITS-1)/SYMBOL_BITS

        ROUTINES

; In:  a1 = room for LONGEST_CODE characters, or a buffer that is being spilled
; Out: a1 = past the code
print_code:
        moveq   #0,d0
        move.w  history_length(a5),d1
        ; falls through

; The same for a part of the history.
; In:  also d0.w = the ply to start from, d1.w = the one to end at
; Here and in put_bits: a2 = where to write, d4.w = the bits of an unfinished symbol behind a
; leading 1, d5.l = the checksum so far.
print_plies:
        movem.l d2-d6/a2,-(sp)
        move.w  d0,d2
        move.w  d1,d6
        movea.l a1,a2
        moveq   #1,d4
        moveq   #0,d5
        moveq   #CODE_VERSION,d0
        moveq   #SYMBOL_BITS,d1
        bsr     put_bits
        move.w  d2,d0
        bsr     side_at_ply
        move.w  d0,d1
        move.w  d2,d0
        bsr     position_at_ply
        add.w   d0,d0
        add.w   d1,d0
        moveq   #CODE_START_BITS+1,d1
        bsr     put_bits
        move.w  d6,d0
        sub.w   d2,d0
        moveq   #CODE_LENGTH_BITS,d1
        bsr     put_bits

        bra     .more
.ply:   movea.l a2,a1
        bsr     spill_if_full
        movea.l a1,a2
        move.w  d2,d0
        bsr     position_at_ply
        moveq   #0,d1
        bsr     find_moves
        addq.w  #1,d2
        move.w  d2,d0
        bsr     position_at_ply
        bsr     index_of_found_move
        move.w  d0,d3
        bsr     rank_lengths
        exg     d0,d3
        cmp.w   d3,d0
        blo     .put
        add.w   d3,d0
        addq.w  #1,d1
.put:   bsr     put_bits
.more:  cmp.w   d6,d2
        blo     .ply

        bra     .whole
.pad:   moveq   #0,d0
        moveq   #1,d1
        bsr     put_bits
.whole: cmp.w   #1,d4
        bne     .pad
        mulu    #CODE_CHECK_MODULUS-(1<<(SYMBOL_BITS*CODE_CHECK_SYMBOLS))//CODE_CHECK_MODULUS,d5
        divu    #CODE_CHECK_MODULUS,d5
        clr.w   d5
        swap    d5                      ; what makes the whole code a multiple of the modulus
        move.w  d5,d0
        moveq   #SYMBOL_BITS*CODE_CHECK_SYMBOLS,d1
        bsr     put_bits
        movea.l a2,a1
        movem.l (sp)+,d2-d6/a2
        rts

; In:  d0.w = value, d1.w = how many of its bits, 1 to 16
; Changes d4, d5 and a2 too.
put_bits:
        ror.w   d1,d0
        subq.w  #1,d1
.bit:   add.w   d0,d0
        addx.w  d4,d4
        bclr    #SYMBOL_BITS,d4
        beq     .next
        lea     code_alphabet,a0
        move.b  (a0,d4.w),(a2)+
        bsr     add_to_check
        moveq   #1,d4
.next:  dbra    d1,.bit
        rts

; In:  d4.b = symbol, d5.l = checksum
; Out: d5.l = checksum
; Changes no other register.
add_to_check:
        lsl.l   #SYMBOL_BITS,d5
        or.b    d4,d5
        divu    #CODE_CHECK_MODULUS,d5
        clr.w   d5
        swap    d5
        rts

; Truncated binary for the moves just found: the first ranks take one bit fewer than the rest.
; Out: d0.w = how many ranks are short, d1.w = their bits
rank_lengths:
        moveq   #1,d0
        moveq   #-1,d1
.double:
        addq.w  #1,d1
        add.w   d0,d0
        cmp.w   found_count(a5),d0
        bls     .double
        sub.w   found_count(a5),d0
        rts
