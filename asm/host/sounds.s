; The sound effects as samples, for a host to play.
;
; Offers: make_samples, next_sound

        ASSERT  SAMPLE_BYTES<$8000

        ROUTINES

; Turn the notes into square waves that fade out.
; In:  a0 = room for SAMPLE_BYTES
make_samples:
        movem.l d2-d6,-(sp)
        lea     notes,a1
        moveq   #NOTE_COUNT-1,d6
.note:  movem.w (a1)+,d2-d5             ; samples, phase step, level, fade
        moveq   #0,d1
        subq.w  #1,d2
.sample:
        move.w  d4,d0
        lsr.w   #8,d0
        add.w   d3,d1
        bpl     .high
        neg.b   d0
.high:  move.b  d0,(a0)+
        sub.w   d5,d4
        dbra    d2,.sample
        dbra    d6,.note
        movem.l (sp)+,d2-d6
        rts

; Out: d0.l = where among the samples the sound to start now begins, d1.l = its length;
;      d1.l = 0 and Z set if there is none
next_sound:
        bsr     take_sound
        moveq   #0,d1
        cmp.w   #SOUND_SETTING_ON,sound_setting(a5)
        bne     .done
        add.w   d0,d0
        beq     .done
        lea     sound_starts-2,a0
        movem.w (a0,d0.w),d0-d1
        sub.l   d0,d1
.done:  tst.l   d1
        rts
