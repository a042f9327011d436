; The save file. AmigaDOS's Rename does not overwrite, so a save writes a draft, reads it back,
; deletes the old file and renames the draft. At every moment one of the two is whole.
;
; Offers: read_save_file, write_save_file

SPARE_BYTES     equ     1+SAVE_SPARE_BYTES      ; the first to notice a larger file
SETTLING_TIME   equ     100             ; 1/50 s after a flush, for a floppy's last track

        VARS
save_room:      ds.l    1               ; the size of the buffer in use, less SPARE_BYTES
save_is_foreign: ds.b   1               ; there is a file that we could not read: keep it
draft_is_the_save: ds.b 1               ; the old file is gone, and the draft not yet renamed

        ROUTINES

; Load the saved state, or tell the player why not.
read_save_file:
        movem.l d2/a2,-(sp)
        move.l  #LARGEST_SAVE,d0
        bsr     allocate_save_memory
        bne     .report
        lea     save_name,a0
        bsr     read_file
        beq     .found
        cmp.w   #ERROR_OBJECT_NOT_FOUND,d0
        bne     .unreadable
        lea     draft_name,a0
        bsr     read_file
        beq     .draft
        cmp.w   #ERROR_OBJECT_NOT_FOUND,d0
        beq     .fine
.unreadable:
        move.w  d0,d1
        moveq   #MESSAGE_UNREADABLE_SAVE,d0
        bra     .free
.draft: bsr     .load
        seq     draft_is_the_save(a5)
        cmp.w   #MESSAGE_NEWER_SAVE,d0
        beq     .free
.fine:  moveq   #0,d0                   ; a draft that was cut short never was a save
        bra     .free
.found: bsr     .load
.free:  bsr     free_save_memory
        beq     .done
.report:
        st      save_is_foreign(a5)
        HOST    SAVE_UNREADABLE
.done:  movem.l (sp)+,d2/a2
        rts

.load:  movea.l a2,a0
        move.l  d1,d0
        HOST    LOAD_SAVE
        tst.w   d0
        rts

; Out: as the entry SAVED takes them
write_save_file:
        moveq   #MESSAGE_NOT_OVER_OLD_SAVE,d0
        tst.b   save_is_foreign(a5)
        bne     .refused
        movem.l d2-d3/a2,-(sp)
        move.l  #SAVE_TEXT_ROOM,d0
        bsr     allocate_save_memory
        bne     .done
        bsr     replace_save
        move.w  d0,d3
        cmp.w   #ERROR_DISK_WRITE_PROTECTED,d3
        beq     .explain
        bsr     flush_disk
.explain:
        move.w  d3,d1
        move.w  d3,d0
        beq     .free
        moveq   #MESSAGE_PROTECTED_DISK,d0
        cmp.w   #ERROR_DISK_WRITE_PROTECTED,d1
        beq     .free
        moveq   #MESSAGE_FULL_DISK,d0
        cmp.w   #ERROR_DISK_FULL,d1
        beq     .free
        moveq   #MESSAGE_SAVE_FAILED,d0
.free:  bsr     free_save_memory
.done:  movem.l (sp)+,d2-d3/a2
.refused:
        rts

; In:  a2 = the buffer
; Out: d0.w = 0, or a DOS error
; Changes d2 and d3 too.
replace_save:
        tst.b   draft_is_the_save(a5)
        beq     .write
        bsr     rename_draft            ; or the only copy would be overwritten
        bne     .done
.write: movea.l a2,a0
        HOST    SAVE_TEXT
        move.l  d0,d3
        bsr     write_draft
        bne     .discard
        bsr     check_draft
        bne     .discard
        move.l  #save_name,d1
        OS      dos,DeleteFile
        tst.l   d0
        bne     .deleted
        bsr     dos_error
        cmp.w   #ERROR_OBJECT_NOT_FOUND,d0
        bne     .discard
.deleted:
        st      draft_is_the_save(a5)
        bra     rename_draft
.discard:
        move.w  d0,d3
        move.l  #draft_name,d1
        OS      dos,DeleteFile
        move.w  d3,d0
.done:  rts

; The routines from here to read_file return d0.w = 0 and Z set, or a DOS error. They change d2.
rename_draft:
        move.l  #draft_name,d1
        move.l  #save_name,d2
        OS      dos,Rename
        tst.l   d0
        beq     dos_error
        sf      draft_is_the_save(a5)
        moveq   #0,d0
        rts

; In:  a2 = text, d3.l = its length
write_draft:
        move.l  #draft_name,d1
        move.l  #MODE_NEWFILE,d2
        OS      dos,Open
        move.l  d0,d1
        beq     dos_error
        move.l  d1,-(sp)
        move.l  a2,d2
        OS      dos,Write
        sub.l   d3,d0
        beq     .close
        bsr     dos_error
        cmp.w   #ERROR_NO_FREE_STORE,d0 ; AROS's word for it, when the disk fills up in a write
        bne     .close
        move.w  #ERROR_DISK_FULL,d0
.close: move.l  (sp)+,d1
        ; falls through

; In:  d1.l = file, d0.w = what to return
close_file:
        move.w  d0,d2
        OS      dos,Close
        move.w  d2,d0
        rts

; Close reports no errors before V36, so see that the whole draft is there.
; In:  a2 = the buffer, d3.l = the length written
check_draft:
        lea     draft_name,a0
        bsr     read_file
        bne     .done
        cmp.l   d3,d1
        beq     .done
        move.w  #ERROR_DISK_FULL,d0
.done:  rts

; In:  a0 = name, a2 = the buffer
; Out: also d1.l = the length, or more than save_room
read_file:
        move.l  d3,-(sp)
        move.l  a0,d1
        move.l  #MODE_OLDFILE,d2
        OS      dos,Open
        move.l  d0,d1
        bne     .read
        bsr     dos_error
        bra     .done
.read:  move.l  d1,-(sp)
        move.l  a2,d2
        moveq   #1,d3
        add.l   save_room(a5),d3
        OS      dos,Read
        move.l  d0,d3
        bmi     .failed
        moveq   #0,d0
        bra     .close
.failed:
        bsr     dos_error
.close: move.l  (sp)+,d1
        bsr     close_file
        move.l  d3,d1
.done:  move.l  (sp)+,d3
        tst.w   d0
        rts

; Out: d0.w = why the last call failed, never 0; Z clear
dos_error:
        OS      dos,IoErr
        tst.w   d0
        bne     .done
        moveq   #-1,d0
.done:  rts

; A file system goes on writing for seconds after Close. Have it finish, and wait.
flush_disk:
        movem.l d2/a2,-(sp)
        move.l  #save_name,d1
        OS      dos,DeviceProc
        move.l  d0,d2
        beq     .wait
        movea.l sp,a2
        move.l  sp,d0
        and.w   #~3,d0                  ; a packet must be longword-aligned
        movea.l d0,sp
        moveq   #sp_SIZEOF/4-1,d0
.clear: clr.l   -(sp)
        dbra    d0,.clear
        movea.l sp,a1
        lea     sp_Pkt(a1),a0
        move.l  a0,LN_NAME(a1)
        move.l  a1,dp_Link(a0)
        move.l  #ACTION_FLUSH,dp_Type(a0)
        move.l  process(a5),dp_Port(a0)
        add.l   #pr_MsgPort,dp_Port(a0)
        movea.l d2,a0
        OS      exec,PutMsg
        bsr     await_process_message
        movea.l a2,sp
.wait:  moveq   #SETTLING_TIME,d1
        OS      dos,Delay
        movem.l (sp)+,d2/a2
        rts

; In:  d0.l = the room needed
; Out: Z set and a2 = the buffer; or Z clear and d0.w = the message that says so
allocate_save_memory:
        move.l  d0,save_room(a5)
        addq.l  #SPARE_BYTES,d0
        bsr     allocate
        movea.l d0,a2
        beq     .failed
        moveq   #0,d0
        rts
.failed:
        moveq   #MESSAGE_NO_MEMORY_FOR_SAVE,d0
        rts

; In:  a2 = the buffer
; Preserves d0 and d1, and sets the condition codes from d0.w.
free_save_memory:
        movem.l d0-d1,-(sp)
        movea.l a2,a1
        moveq   #SPARE_BYTES,d0
        add.l   save_room(a5),d0
        OS      exec,FreeMem
        movem.l (sp)+,d0-d1
        tst.w   d0
        rts

        TABLES
save_name:      dc.b    "l-peli.save",0
draft_name:     dc.b    "l-peli.new",0
