;;; plainly.el --- Plain-language checks through Eglot  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "30.1"))
;; Keywords: text, languages

;;; Commentary:

;; Plainly marks the Hungarian, Lithuanian and English sentences that most
;; need revising, says why, and offers plainer ones.  With the `plainly'
;; program on the PATH:
;;
;;   (require 'plainly)
;;   (plainly-global-mode)
;;
;; Eglot runs one server in a buffer.  Plainly leaves alone a buffer for which
;; you have another, unless you call `plainly' there or customize
;; `plainly-preferred-modes'.
;;
;; The commands are `plainly-next', `plainly-list', `plainly-explain',
;; `plainly-clear', `plainly-rewrite' and `plainly-restart'.

;;; Code:

(require 'eglot)
(require 'project)
(require 'xref)

(declare-function org-fold-show-context "org-fold")

;;;; Options

(defgroup plainly nil
  "Plain-language checks for Hungarian, Lithuanian and English."
  :group 'text
  :prefix "plainly-")

(defcustom plainly-command '("plainly" "serve")
  "The program and arguments that start the server."
  :type '(repeat string)
  :risky t)

(defcustom plainly-settings nil
  "The server's settings, as a plist with the keys of `.plainly.toml'.
The nearest such file wins over them.  Write a list as a vector, and false
as `:json-false'.  A change applies after \\[plainly-restart]."
  :type '(plist
          :options
          ((:language (choice (const "auto") (const "en") (const "hu") (const "lt") string))
           (:messages (choice (const "auto") (const "en") (const "hu") (const "lt") string))
           (:terms (vector (repeat :inline t string)))
           (:thresholds (plist :options (:review :hard) :value-type number))
           (:rules (plist :value-type (choice (const :tag "On" t) (const :tag "Off" :json-false)))))))

(defcustom plainly-modes
  '((markdown-mode . "markdown")
    (markdown-ts-mode . "markdown")
    (org-mode . "org")
    (tex-mode . "latex")
    (TeX-mode . "latex")
    (text-mode . "plaintext"))
  "The major modes that Plainly checks, each with the format that it holds.
A mode covers those derived from it, except for `text-mode', from which the
modes for YAML and XML derive too."
  :type '(alist :key-type symbol :value-type string))

(defcustom plainly-preferred-modes nil
  "The modes of `plainly-modes' in which Plainly wins over another server."
  :type '(repeat symbol))

;; Each face sets both colours, so that it reads the same in light and dark themes.
(defface plainly-harder '((t :foreground "#5c0a05" :background "#ffd2cd"))
  "Face for a word that makes its sentence harder.")

(defface plainly-much-harder '((t :foreground "#ffffff" :background "#b3261e"))
  "Face for a word that makes its sentence much harder.")

(defface plainly-plainer '((t :foreground "#08306b" :background "#cfe2ff"))
  "Face for a word that makes its sentence plainer.")

(defface plainly-much-plainer '((t :foreground "#ffffff" :background "#1a5fb4"))
  "Face for a word that makes its sentence much plainer.")

(defface plainly-removed '((t :inherit plainly-harder :strike-through t))
  "Face for text that a rewrite removes.")

(defface plainly-added '((t :foreground "#0a3d12" :background "#c9f0cf" :underline t))
  "Face for text that a rewrite adds.")

;;;; Choosing and starting the server

(defclass plainly-server (eglot-lsp-server) ()
  :documentation "A connection to Plainly.")

(cl-defmethod eglot-initialization-options ((_server plainly-server))
  "Return `plainly-settings'."
  (or plainly-settings (make-hash-table)))

(defvar-local plainly--chosen nil
  "Non-nil if the user has asked for Plainly in this buffer.")
(put 'plainly--chosen 'permanent-local t)

(defun plainly--contact (&rest _)
  "Return Plainly's contact for `eglot-server-programs'."
  (unless (executable-find (car plainly-command) t)
    (user-error "Plainly: cannot find the program %S: put it on the PATH, or customize `plainly-command'"
                (car plainly-command)))
  (cons 'plainly-server plainly-command))

(defun plainly--project (directory)
  "Return Eglot's project for this buffer in DIRECTORY.
A server takes every buffer of its project whose mode derives from its own, so
in the real project Plainly would take Markdown and YAML from their servers."
  (when eglot-lsp-context
    (let* ((project-find-functions (default-value 'project-find-functions))
           (real (project-current nil directory)))
      (list 'plainly (expand-file-name (if real (project-root real) directory)) major-mode))))

(cl-defmethod project-root ((project (head plainly)))
  "Return the root of the real project behind PROJECT."
  (cadr project))

(defun plainly--format ()
  "Return this buffer's format in `plainly-modes', or nil."
  (cdr (seq-find (pcase-lambda (`(,mode . ,_))
                   (if (eq mode 'text-mode) (eq major-mode mode) (derived-mode-p mode)))
                 plainly-modes)))

(defun plainly--other-server-p ()
  "Return non-nil if another server is running or set up for this buffer.
Eglot names servers for Markdown and LaTeX that few users have installed."
  (or (eglot-current-server)
      ;; Those entries signal an error when none of their programs is there.
      (ignore-errors (nth 3 (eglot--guess-contact)))))

(defun plainly--registered-p ()
  "Return non-nil if Plainly is Eglot's choice for this buffer."
  (memq #'plainly--project project-find-functions))

(defun plainly--register ()
  "Make Plainly Eglot's choice for this buffer, unless that displaces a server."
  (when (and buffer-file-name
             (not (plainly--registered-p))
             (or plainly--chosen
                 (and (plainly--format)
                      (not (eglot-managed-p))
                      (or (derived-mode-p plainly-preferred-modes)
                          (not (plainly--other-server-p))))))
    (setq-local eglot-server-programs
                `(((,major-mode :language-id ,(or (plainly--format) "plaintext")) . plainly--contact)))
    (add-hook 'project-find-functions #'plainly--project nil t)))

(defun plainly--ensure ()
  "Start Plainly at the next command, if it is this buffer's server."
  (when (plainly--registered-p)
    (eglot-ensure)))

(defun plainly--in-every-buffer (function)
  "Call FUNCTION in every buffer."
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer (funcall function))))

(defun plainly--server ()
  "Return this buffer's server if it is Plainly, or nil."
  (let ((server (eglot-current-server)))
    (and (cl-typep server 'plainly-server) server)))

;;;###autoload
(define-minor-mode plainly-global-mode
  "Start Plainly in each file of `plainly-modes' that has no other server."
  :global t
  (if (not plainly-global-mode)
      (remove-hook 'after-change-major-mode-hook #'plainly--ensure)
    (add-hook 'after-change-major-mode-hook #'plainly--ensure)
    (plainly--in-every-buffer #'plainly--ensure)))

;;;###autoload
(defun plainly ()
  "Check this buffer with Plainly, in place of any other server.
The other server keeps its other buffers, and gets this one back when you
kill it and visit the file again."
  (interactive)
  (unless buffer-file-name
    (user-error "Plainly: Eglot checks only files, so save this buffer first"))
  (when (eq major-mode 'fundamental-mode)
    (user-error "Plainly: Eglot needs a major mode, such as `text-mode'"))
  (plainly--contact)
  (unless (plainly--server)
    (when (eglot-managed-p)
      (eglot--signal-textDocument/didClose)
      (eglot--managed-mode-off))
    (setq plainly--chosen t)
    (plainly--register)
    (if (plainly--server)
        (eglot--maybe-activate-editing-mode)
      (let ((current-prefix-arg nil))
        (apply #'eglot (eglot--guess-contact))))))

(defun plainly-restart ()
  "Start Plainly afresh, with the present options."
  (interactive)
  (unless (plainly--registered-p)
    (plainly--refuse))
  (when-let* ((server (plainly--server)))
    ;; A server that hangs is killed, and the timeout is then of no interest.
    (ignore-error jsonrpc-error (eglot-shutdown server)))
  (plainly))

;;;; Requests

(defconst plainly--timeout 300
  "The seconds to wait for an answer, which may need a whole book scored.")

(defun plainly--refuse ()
  "Signal that Plainly does not check this buffer."
  (user-error "%s" (substitute-command-keys "Plainly is not running in this buffer: \\[plainly] starts it")))

(defun plainly--request (method)
  "Return the answer to METHOD about the sentence at point."
  (or (condition-case failure
          (eglot--request (or (plainly--server) (plainly--refuse))
                          method (eglot--TextDocumentPositionParams)
                          :timeout plainly--timeout)
        (jsonrpc-error
         (user-error "Plainly: %s" (alist-get 'jsonrpc-error-message (cdr failure)))))
      (user-error "Plainly: there is no checked sentence here")))

(defun plainly--region (item)
  "Return the (BEGIN . END) of ITEM, a sentence or a word."
  (eglot-range-region (plist-get item :range)))

;;;; The hardest sentences

(defun plainly--flagged ()
  "Return the buffer's flagged sentences, hardest first."
  (or (sort (seq-filter (lambda (sentence) (member (plist-get sentence :verdict) '("hard" "review")))
                        (plist-get (plainly--request :plainly/sentences) :sentences))
            :key (lambda (sentence) (- (plist-get sentence :score))))
      (user-error "Plainly: no sentence is flagged")))

(defun plainly-next ()
  "Go to the hardest sentence that you have not been to yet.
Mend it or skip it, and call this again.  After the last, it starts again."
  (interactive)
  (let* ((step (plainly--request :plainly/nextHardest))
         (sentence (or (plist-get step :sentence) (user-error "Plainly: no sentence is flagged")))
         (begin (car (plainly--region sentence))))
    (unless (<= (point-min) begin (1- (point-max)))
      (widen))
    (push-mark nil t)
    (goto-char begin)
    (when (and (invisible-p begin) (derived-mode-p 'org-mode))
      (org-fold-show-context))
    (message "Plainly: %d of %d, %s, score %.2f" (plist-get step :rank) (plist-get step :total)
             (plist-get sentence :verdict) (plist-get sentence :score))))

(defun plainly-list ()
  "List the flagged sentences, hardest first."
  (interactive)
  (let ((items (mapcar (jsonrpc-lambda (&key text score verdict range &allow-other-keys)
                         (xref-make (format "%.2f %s: %s" score verdict text)
                                    (xref-make-buffer-location (current-buffer)
                                                               (car (eglot-range-region range t)))))
                       (plainly--flagged))))
    (xref-show-xrefs (lambda () items) nil)))

;;;; Explaining

(defconst plainly--faint 0.1
  "The share of the sentence's largest value from which a word is coloured.")

(defconst plainly--strong 0.5
  "The share of the sentence's largest value from which the colour is strong.")

(defun plainly--overlay (begin end &rest properties)
  "Give the text from BEGIN to END PROPERTIES, until `plainly-clear'."
  (let ((overlay (make-overlay begin end)))
    ;; The priority lifts it above Flymake's underline and Eglot's highlights.
    (cl-loop for (name value) on `(plainly t priority 100 ,@properties) by #'cddr
             do (overlay-put overlay name value))))

(defun plainly--colour-words (words)
  "Colour WORDS by how they move the score."
  (let ((largest (cl-loop for word across words maximize (abs (plist-get word :value)))))
    (seq-doseq (word words)
      (pcase-let ((value (plist-get word :value))
                  (`(,begin . ,end) (plainly--region word)))
        (when (> (abs value) (* plainly--faint largest))
          (plainly--overlay begin end
                            'help-echo (format "%+.2f" value)
                            'face (if (> (abs value) (* plainly--strong largest))
                                      (if (> value 0) 'plainly-much-harder 'plainly-much-plainer)
                                    (if (> value 0) 'plainly-harder 'plainly-plainer))))))))

(defun plainly--advise (explanation)
  "Show EXPLANATION's headline, causes and advice below its sentence."
  (let ((end (save-excursion (goto-char (cdr (plainly--region explanation))) (pos-eol)))
        (causes (mapconcat (lambda (cause) (concat "\n" (plist-get cause :message)))
                           (plist-get explanation :causes)))
        (advice (mapconcat (lambda (line) (concat "\n- " line)) (plist-get explanation :advice))))
    (plainly--overlay end end 'after-string
                      (concat (propertize "\n" 'cursor t)
                              (propertize (concat (plist-get explanation :headline) causes) 'face 'bold)
                              (propertize advice 'face 'shadow)))))

(defun plainly-clear (&rest _)
  "Remove the explanation."
  (interactive)
  (remove-hook 'before-change-functions #'plainly-clear t)
  (without-restriction (remove-overlays nil nil 'plainly t)))

(defun plainly-explain ()
  "Colour the words of the sentence at point: red is harder, and blue plainer.
The colours go at the next edit, or with \\[plainly-clear]."
  (interactive)
  (let ((explanation (plainly--request :plainly/explain)))
    (plainly-clear)
    (plainly--colour-words (plist-get explanation :words))
    (plainly--advise explanation)
    (add-hook 'before-change-functions #'plainly-clear nil t)))

;;;; Rewriting

(defvar-local plainly--offer nil
  "What a list of rewrites is for: (BUFFER TICK REWRITES).")

(defvar-keymap plainly-rewrites-mode-map
  "RET" #'plainly-apply)
(dotimes (index 9)
  (keymap-set plainly-rewrites-mode-map (number-to-string (1+ index)) #'plainly-apply))

(define-derived-mode plainly-rewrites-mode special-mode "Rewrites"
  "Major mode for choosing one of a sentence's rewrites."
  :interactive nil
  (setq header-line-format "RET or a number applies a rewrite; q closes")
  (visual-line-mode))

(defun plainly--describe (rewrite number old-score)
  "Return REWRITE, whole and as a diff, under its NUMBER and the OLD-SCORE."
  (propertize
   (concat (propertize (format "%d. Score %.2f → %.2f (%s)\n" number old-score
                               (plist-get rewrite :score) (plist-get rewrite :source))
                       'face 'bold)
           (plist-get rewrite :text)
           (propertize "\nChanges: " 'face 'shadow)
           (mapconcat (jsonrpc-lambda (&key change text &allow-other-keys)
                        (propertize text 'face (pcase change
                                                 ("removed" 'plainly-removed)
                                                 ("added" 'plainly-added))))
                      (plist-get rewrite :diff))
           "\n\n")
   'plainly-number number))

(defun plainly-rewrite ()
  "Show the rewrites of the sentence at point, to choose one."
  (interactive)
  (let* ((tick (buffer-chars-modified-tick))
         (sentence (plainly--request :plainly/rewrites))
         (rewrites (plist-get sentence :rewrites))
         (offer (list (current-buffer) tick rewrites)))
    (when (seq-empty-p rewrites)
      (user-error "Plainly: there is no safe rewrite of this sentence"))
    (pop-to-buffer "*Plainly rewrites*" '(display-buffer-below-selected))
    (plainly-rewrites-mode)
    (setq plainly--offer offer)
    (let ((inhibit-read-only t))
      (erase-buffer)
      (cl-loop for rewrite across rewrites for number from 1
               do (insert (plainly--describe rewrite number (plist-get sentence :score)))))
    (goto-char (point-min))))

(defun plainly-apply (number)
  "Apply the rewrite with this NUMBER, unless the text has changed.
Interactively, that is the digit typed, or else the rewrite at point."
  (interactive (list (if (memq last-command-event (number-sequence ?1 ?9))
                         (- last-command-event ?0)
                       (get-text-property (min (point) (1- (point-max))) 'plainly-number)))
               plainly-rewrites-mode)
  (pcase-let ((`(,buffer ,tick ,rewrites) plainly--offer))
    (unless (<= 1 number (length rewrites))
      (user-error "Plainly: there is no rewrite %d" number))
    (quit-window t)
    (unless (and (buffer-live-p buffer) (= tick (buffer-chars-modified-tick buffer)))
      (user-error "Plainly: the text has changed, so the rewrite is not applied: ask again"))
    (with-current-buffer buffer
      (barf-if-buffer-read-only)
      (unless (plainly--server)
        (plainly--refuse))
      (eglot--apply-text-edits (plist-get (aref rewrites (1- number)) :edits) nil t))))

;;;; Registration

;; Emacs 30 has no mode for Markdown, and Eglot skips `fundamental-mode'.  At the
;; end of the list, this yields to any package that has one.
;;;###autoload
(add-to-list 'auto-mode-alist '("\\.\\(?:md\\|markdown\\)\\'" . text-mode) t)

;; Before Eglot, which gives the buffer to a running server from the same hook.
(add-hook 'after-change-major-mode-hook #'plainly--register -50)
(plainly--in-every-buffer #'plainly--register)

(provide 'plainly)
;;; plainly.el ends here
