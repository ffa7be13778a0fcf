;;; plainly-test.el --- Drive Emacs with the real server  -*- lexical-binding: t; -*-

;;; Code:

(require 'ert)
(require 'plainly)

(defconst plainly-test-openings
  '(("en" . "In the event that") ("hu" . "Amennyiben") ("lt" . "Tuo atveju, jeigu"))
  "How each notice's hard sentence starts.")

(define-derived-mode plainly-test-yaml-mode text-mode "YAML")
(define-derived-mode plainly-test-markdown-mode text-mode "Markdown")
(derived-mode-add-parents 'plainly-test-markdown-mode '(markdown-mode))

(setq eglot-sync-connect t
      create-lockfiles nil)

(defun plainly-test-await (what condition)
  "Return CONDITION's value once it is non-nil, or fail with WHAT."
  (let ((deadline (+ (float-time) 60)) found)
    (while (not (setq found (funcall condition)))
      (when (> (float-time) deadline)
        (ert-fail (concat "Gave up waiting until " what)))
      (accept-process-output nil 0.02))
    found))

(defun plainly-test-notice (language)
  (with-temp-buffer
    (insert-file-contents (format "%s/notice.%s.md" (getenv "PLAINLY_TESTDATA") language))
    (buffer-string)))

(defun plainly-test-findings ()
  ;; A batch Emacs is never idle, so nothing else sends changes or starts Flymake.
  (eglot--signal-textDocument/didChange)
  (flymake-start)
  (sort (mapcar #'flymake-diagnostic-text (flymake-diagnostics))))

(defun plainly-test-visit (name text)
  "Visit a new file NAME that holds TEXT, and end the command as Emacs would."
  (write-region text nil name)
  (find-file name)
  (run-hooks 'post-command-hook))

(defun plainly-test-go-to (text)
  (goto-char (point-min))
  (search-forward text)
  (goto-char (match-beginning 0)))

(defun plainly-test-open (language &optional text)
  "Visit LANGUAGE's notice, or TEXT, with point at its hard sentence."
  (plainly-test-visit "ő.md" (or text (plainly-test-notice language)))
  (plainly-test-await "Plainly reports" #'plainly-test-findings)
  (plainly-test-go-to (cdr (assoc language plainly-test-openings))))

(defun plainly-test-run (body)
  "Call BODY in a new folder with the manual's set-up, and clear up."
  (let ((default-directory (file-name-as-directory
                            (make-temp-file (expand-file-name "űr lap " (getenv "PLAINLY_SCRATCH")) t)))
        (inhibit-message t))
    (plainly-global-mode)
    (unwind-protect (save-current-buffer (funcall body))
      (eglot-shutdown-all)
      (dolist (buffer (seq-filter #'buffer-file-name (buffer-list)))
        (with-current-buffer buffer (set-buffer-modified-p nil))
        (kill-buffer buffer)))))

(defmacro plainly-test (name &rest body)
  (declare (indent 1))
  `(ert-deftest ,name () (plainly-test-run (lambda () ,@body))))

(defun plainly-test-text ()
  (substring-no-properties (buffer-string)))

(defun plainly-test-unwrapped (text)
  (string-join (split-string text) " "))

(defun plainly-test-press (key)
  (let ((last-command-event (aref (kbd key) 0)))
    (call-interactively (keymap-lookup nil key))
    (set-buffer (window-buffer))))

(defun plainly-test-refusal (command)
  (cadr (should-error (funcall command) :type 'user-error)))

(defun plainly-test-flagged-here-p ()
  (seq-some (lambda (diagnostic)
              (and (= (flymake-diagnostic-beg diagnostic) (point))
                   (string-match-p "\\[\\(hard\\|review\\)-sentence]" (flymake-diagnostic-text diagnostic))))
            (flymake-diagnostics (point))))

(defun plainly-test-overlays ()
  (sort (seq-filter (lambda (overlay) (overlay-get overlay 'plainly)) (overlays-in (point-min) (point-max)))
        :key #'overlay-start))

(defun plainly-test-cause (explanation)
  (plist-get (elt (plist-get explanation :causes) 0) :message))

(defun plainly-test-check-hover ()
  (let* ((explanation (plainly--request :plainly/explain))
         (lead (concat (plist-get explanation :headline) ". " (plainly-test-cause explanation)))
         hover)
    (eglot-hover-eldoc-function (lambda (text &rest _) (setq hover text)))
    (plainly-test-await "the hover comes" (lambda () hover))
    (should (string-prefix-p lead hover))
    (plainly-test-await "the diagnostic names the cause"
                        (lambda () (string-search lead (string-join (plainly-test-findings)))))))

(defun plainly-test-check-explanation ()
  (let* ((explanation (plainly--request :plainly/explain))
         (words (append (plist-get explanation :words) nil)))
    (plainly-explain)
    (let* ((overlays (plainly-test-overlays))
           (faces (mapcar (lambda (overlay) (overlay-get overlay 'face)) overlays)))
      (should (seq-intersection faces '(plainly-much-harder plainly-much-plainer)))
      (should (string-search (concat (plist-get explanation :headline) "\n" (plainly-test-cause explanation) "\n")
                             (overlay-get (car (last overlays)) 'after-string)))
      (dolist (overlay (butlast overlays))
        (let ((text (buffer-substring-no-properties (overlay-start overlay) (overlay-end overlay)))
              (red (string-suffix-p "harder" (symbol-name (overlay-get overlay 'face)))))
          (should (seq-some (lambda (word)
                              (and (equal (plist-get word :word) text) (eq red (> (plist-get word :value) 0))))
                            words)))))))

(defun plainly-test-scores-shown-p ()
  "Return non-nil if the diagnostics give each flagged sentence's present score."
  (equal (sort (seq-keep (lambda (finding)
                           (and (string-match "-sentence]: [^(]*(\\([0-9.]+\\))" finding) (match-string 1 finding)))
                         (plainly-test-findings)))
         (sort (mapcar (lambda (sentence) (format "%.2f" (plist-get sentence :score)))
                       (ignore-error user-error (plainly--flagged))))))

(defun plainly-test-check-rewrite (apply)
  "Check that APPLY replaces only the sentence at point, and that findings follow."
  (let* ((sentence (plainly--request :plainly/rewrites))
         (before (plainly-test-unwrapped (plainly-test-text)))
         (findings (plainly-test-findings))
         (rewrite (funcall apply (should (append (plist-get sentence :rewrites) nil)))))
    (should (equal (plainly-test-unwrapped (plainly-test-text))
                   (string-replace (plist-get sentence :text) (plainly-test-unwrapped (plist-get rewrite :text)) before)))
    (plainly-test-await "the findings update"
                        (lambda () (and (not (equal (plainly-test-findings) findings)) (plainly-test-scores-shown-p))))))

(defun plainly-test-by-code-action (rewrites)
  (eglot-execute (eglot-current-server) (car (eglot-code-actions (point) (point) "refactor.rewrite")))
  (car rewrites))

(defun plainly-test-by-command (rewrites)
  (let ((source (current-buffer)))
    (plainly-rewrite)
    (should-not (buffer-modified-p source)))
  (dolist (rewrite rewrites)
    (search-forward (plist-get rewrite :text))
    (search-forward "Changes: ")
    (seq-doseq (part (plist-get rewrite :diff))
      (should (eq (get-text-property (point) 'face)
                  (intern-soft (concat "plainly-" (plist-get part :change)))))
      (should (looking-at (regexp-quote (plist-get part :text))))
      (goto-char (match-end 0))))
  (plainly-test-press "RET")
  (car (last rewrites)))

(defmacro plainly-test-language (language)
  `(progn
     (plainly-test ,(intern (concat language "-diagnostic-hover-and-explanation"))
       (plainly-test-open ,language)
       (should (plainly-test-flagged-here-p))
       (should (equal (plist-get (plainly--request :plainly/explain) :language) ,language))
       (plainly-test-check-hover)
       (plainly-test-check-explanation)
       (insert "x")
       (should-not (plainly-test-overlays)))
     (plainly-test ,(intern (concat language "-rewrite-by-code-action"))
       (plainly-test-open ,language)
       (plainly-test-check-rewrite #'plainly-test-by-code-action))
     (plainly-test ,(intern (concat language "-rewrite-by-command"))
       (plainly-test-open ,language)
       (plainly-test-check-rewrite #'plainly-test-by-command))))

(plainly-test-language "en")
(plainly-test-language "hu")
(plainly-test-language "lt")

(plainly-test positions-after-an-emoji-and-a-decomposed-letter-in-a-crlf-file
  (plainly-test-open "hu" (thread-last (plainly-test-notice "hu")
                                       (string-replace "Amennyiben" "Jó 😀 ido\u030b van. Amennyiben")
                                       (string-replace "\n" "\r\n")))
  (should (eq (coding-system-eol-type buffer-file-coding-system) 1))
  (plainly-test-check-explanation)
  (plainly-test-check-rewrite #'plainly-test-by-command))

(plainly-test list-and-next-go-hardest-first
  (plainly-test-open "en" (mapconcat #'plainly-test-notice '("en" "hu" "lt") "\n"))
  (let (items)
    (save-window-excursion
      (plainly-list)
      (with-current-buffer "*xref*"
        (goto-char (point-min))
        (while (re-search-forward "\\([01]\\.[0-9]+\\) \\(hard\\|review\\): " nil t)
          (push (cons (string-to-number (match-string 1))
                      (marker-position (xref-location-marker (xref-item-location (xref--item-at-point)))))
                items))))
    (setq items (nreverse items))
    (should (length> items 2))
    (should (apply #'>= (mapcar #'car items)))
    (goto-char (point-min))
    (dolist (item (append items (take 1 items)))
      (plainly-next)
      (should (= (point) (cdr item)))
      (should (plainly-test-flagged-here-p)))))

(plainly-test next-goes-on-after-an-edit-from-anywhere
  (plainly-test-open "en" (mapconcat #'plainly-test-notice '("en" "hu" "lt") "\n"))
  (goto-char (point-min))
  (should (string-search "1 of" (plainly-next)))
  (forward-word)
  (insert " also")
  (let ((first (line-number-at-pos)))
    (goto-char (point-min))
    (should (string-search "2 of" (plainly-next)))
    (should-not (memq (line-number-at-pos) (list 1 first)))))

(plainly-test an-accepted-term-is-saved
  (plainly-test-open "en")
  (plainly-test-go-to "requisite")
  (eglot-execute (eglot-current-server)
                 (seq-find (lambda (action) (string-prefix-p "Accept “requisite”" (plist-get action :title)))
                           (eglot-code-actions (point) (point))))
  (should (equal (with-temp-buffer (insert-file-contents ".plainly.toml") (buffer-string))
                 "terms = [\"requisite\"]\n")))

(plainly-test a-rewrite-is-refused-after-a-change
  (plainly-test-open "en")
  (let ((source (current-buffer)))
    (plainly-rewrite)
    (with-current-buffer source (insert "New. "))
    (should (string-search "not applied" (plainly-test-refusal (lambda () (plainly-test-press "1")))))
    (set-buffer source)
    (should (equal (string-replace "New. " "" (plainly-test-text)) (plainly-test-notice "en")))))

(plainly-test each-mode-sends-its-format
  (pcase-dolist (`(,name ,template)
                 '(("a.txt" "%s\n") ("a.org" "* Title\n# A comment.\n%s\n") ("a.sty" "%% A comment.\n%s\n")))
    (let ((text "The fee shall be remitted forthwith to the office."))
      (plainly-test-visit name (format template text))
      (should (equal (plist-get (car (last (append (plist-get (plainly--request :plainly/sentences) :sentences) nil)))
                                :text)
                     text))
      (should-not (string-search "comment" (format "%S" (plainly--request :plainly/sentences)))))))

(plainly-test restart-applies-new-settings
  (plainly-test-open "hu")
  (let ((plainly-settings '(:messages "en"))
        (old (plainly--server)))
    (plainly-restart)
    (should-not (jsonrpc-running-p old))
    (plainly-test-await "the messages are in English"
                        (lambda () (string-search "is officialese" (string-join (plainly-test-findings)))))))

;; In these tests the other server is the same program, under Eglot's own class.
(plainly-test another-server-is-kept-until-plainly-is-chosen
  (let ((eglot-server-programs (cons '(org-mode "plainly" "serve") eglot-server-programs)))
    (plainly-test-visit "first.org" "Text.\n")
    (should-not (eglot-managed-p))
    (apply #'eglot (eglot--guess-contact))
    (let ((other (should (eglot-current-server))))
      (should (string-search "not running" (plainly-test-refusal #'plainly-restart)))
      (plainly)
      (should (plainly--request :plainly/sentences))
      (plainly-test-visit "second.org" "Text.\n")
      (should (eq (eglot-current-server) other))
      (should (equal (eglot--managed-buffers other) (list (current-buffer))))
      (let ((plainly-preferred-modes '(org-mode)))
        (plainly-test-visit "third.org" "Text.\n")
        (should (plainly--server))))))

(plainly-test eglots-own-entry-counts-only-if-it-is-installed
  (let ((auto-mode-alist '(("\\.md\\'" . plainly-test-markdown-mode)))
        (exec-path (list default-directory (file-name-directory (executable-find "plainly")))))
    (plainly-test-open "en")
    (make-symbolic-link (executable-find "plainly") "marksman")
    (plainly-test-visit "other.md" "Text.\n")
    (should-not (eglot-current-server))
    (should (string-suffix-p "marksman" (car (nth 3 (eglot--guess-contact)))))))

(plainly-test a-mode-derived-from-text-mode-is-left-alone
  (plainly-test-open "en")
  (let ((auto-mode-alist '(("\\.yaml\\'" . plainly-test-yaml-mode))))
    (plainly-test-visit "a.yaml" "key: value\n"))
  (should-not (eglot-current-server)))

(plainly-test each-refusal-says-why
  (plainly-test-open "en")
  (plainly-test-go-to "\nYou can apply online")
  (should (string-search "no checked sentence" (plainly-test-refusal #'plainly-rewrite)))
  (let ((plainly-command '("no-such-plainly" "serve")))
    (should (string-search "cannot find the program" (plainly-test-refusal #'plainly))))
  (with-temp-buffer
    (should (string-search "save this buffer" (plainly-test-refusal #'plainly)))
    (should (string-search "not running" (plainly-test-refusal #'plainly-next)))))

(defun plainly-test-idle ()
  "Start a server, write down its process id, and wait to be killed."
  (plainly-test-run
   (lambda ()
     (plainly-test-open "en")
     (write-region (number-to-string (process-id (jsonrpc--process (plainly--server))))
                   nil (expand-file-name "server.pid" (getenv "PLAINLY_SCRATCH")))
     (plainly-test-await "the editor is killed" #'ignore))))

;;; plainly-test.el ends here
