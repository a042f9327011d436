; Sound effects on one channel of audio.device. If anything it needs is taken, there is silence.
;
; Offers: open_audio, close_audio, play_wanted_sound

FULL_VOLUME     equ     64

        VARS
audio_port:     ds.b    MP_SIZE
audio_request:  ds.b    ioa_SIZEOF
samples:        ds.l    1               ; in chip RAM; 0 while there is no sound
sound_sent:     ds.b    1

        ROUTINES

open_audio:
        move.l  a2,-(sp)
        bsr     allocate_signal
        bmi     .done
        lea     audio_port(a5),a2
        move.b  #NT_MSGPORT,LN_TYPE(a2)
        move.b  d0,MP_SIGBIT(a2)
        move.l  process(a5),MP_SIGTASK(a2)
        lea     MP_MSGLIST(a2),a0
        lea     LH_TAIL(a0),a1
        move.l  a1,LH_HEAD(a0)
        move.l  a0,LH_TAILPRED(a0)

        lea     audio_request(a5),a1
        move.l  a2,MN_REPLYPORT(a1)
        move.w  #ioa_SIZEOF,MN_LENGTH(a1)
        move.l  #channel_choices,ioa_Data(a1)   ; opening allocates one, without waiting
        move.l  #CHANNEL_CHOICES,ioa_Length(a1)
        lea     audio_name,a0
        moveq   #0,d0
        moveq   #0,d1
        OS      exec,OpenDevice
        tst.b   d0
        bne     .no_device
        move.l  #SAMPLE_BYTES,d0
        moveq   #MEMF_CHIP,d1
        OS      exec,AllocMem
        move.l  d0,samples(a5)
        beq     .no_memory
        movea.l d0,a0
        HOST    SAMPLES
        bra     .done
.no_memory:
        bsr     close_audio_device
        bra     .done
.no_device:
        bsr     free_audio_signal
.done:  movea.l (sp)+,a2
        rts

close_audio:
        tst.l   samples(a5)
        bne     .open
        rts
.open:  bsr     stop_sound
        movea.l samples(a5),a1
        move.l  #SAMPLE_BYTES,d0
        OS      exec,FreeMem
close_audio_device:
        lea     audio_request(a5),a1
        OS      exec,CloseDevice
free_audio_signal:
        moveq   #0,d0
        move.b  audio_port+MP_SIGBIT(a5),d0
        OS      exec,FreeSignal
        rts

; Start the sound that the game has asked for, cutting short the last one.
play_wanted_sound:
        HOST    SOUND
        tst.l   d1
        beq     .done
        tst.l   samples(a5)
        beq     .done
        movem.l d0-d1,-(sp)
        bsr     stop_sound
        movem.l (sp)+,d0-d1
        add.l   samples(a5),d0
        lea     audio_request(a5),a1
        move.b  #NT_MESSAGE,LN_TYPE(a1) ; or CheckIO may take it for the last one, replied
        move.w  #CMD_WRITE,IO_COMMAND(a1)
        move.b  #ADIOF_PERVOL,IO_FLAGS(a1)
        move.l  d0,ioa_Data(a1)
        move.l  d1,ioa_Length(a1)
        move.w  #SAMPLE_PERIOD,ioa_Period(a1)
        move.w  #FULL_VOLUME,ioa_Volume(a1)
        move.w  #1,ioa_Cycles(a1)
        move.l  a6,-(sp)
        movea.l IO_DEVICE(a1),a6
        jsr     DEV_BEGINIO(a6)         ; SendIO would clear the flags
        movea.l (sp)+,a6
        st      sound_sent(a5)
.done:  rts

; Get the request back from the device.
stop_sound:
        tst.b   sound_sent(a5)
        beq     .done
        lea     audio_request(a5),a1
        OS      exec,CheckIO
        tst.l   d0
        bne     .finished
        lea     audio_request(a5),a1
        OS      exec,AbortIO
.finished:
        lea     audio_request(a5),a1
        OS      exec,WaitIO
.done:  rts

        TABLES
channel_choices: dc.b   1,2,4,8
CHANNEL_CHOICES equ     *-channel_choices
audio_name:     dc.b    "audio.device",0
