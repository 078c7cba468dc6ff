# yaml-language-server: $schema=schema.json
# Descriptions and events that imply a complaint. The whole clause is the cause, and it has no cue.

rules:
  - id: overpriced
    position: fact
    emotion: anger
    max_words: 8
    confidence: 0.7
    cues:
      - غالي
      - باهظ
      - مكلف
      - غلاء
      - أغلى
      - استغلال
      - جشع
      - مبالغ (فيه/فيها)
      - سعر/أسعار/سعره/سعرها/أسعاره/أسعارهم/أسعارها مرتفع/عالي/نار
      - مرتفع
      - مغالى فيه/فيها
      - فلكي
      - غويلي
    unless:
      - بدون/بلا/دون مبالغة
    examples:
      - "[السعر غالي]"
    counter_examples:
      - "وصلنا في ساعة بدون مبالغة"

  - id: slow-or-crowded
    position: fact
    emotion: anger
    max_words: 8
    confidence: 0.45
    cues:
      - بطيء
      - بطئ
      - متأخر
      - مزدحم
      - زحمة
      - زحام
      - ازدحام
      - تأخير
      - تأخر
      - بطء
      - صاخب
      - ضوضاء
      - ضجيج
      - إزعاج
      - دوشة
      - فوضى
      - عشوائي
      - مكتظ
    unless:
      - وقت متأخر
    examples:
      - "[الخدمة بطيئة]"
    counter_examples:
      - "وصلنا في وقت متأخر"

  - id: broken
    position: fact
    emotion: anger
    max_words: 8
    confidence: 0.6
    cues:
      # Damaged
      - مكسور
      - معطل
      - عطلان
      - خربان
      - بايظ
      - تالف
      - مقطوع
      - ممزق
      - مخدوش
      - متهالك
      - مهترئ
      - مستهلك
      - معيوب
      - مشروخ
      - مخروم
      - مكسر
      - متبهدل
      - تسريب
      # Fake
      - مقلد
      - مغشوش
      - مضروب
      - مزيف
      - فيك
      - تقليد
      # Missing or neglected
      - ناقص
      - مهمل
      - معدوم
      - منعدم
      # Accounts and services
      - محظور
      - معلق
      - مهكر
      - مخترق
      - خارج الخدمة
      - انقطاع
    examples:
      - "[الشاشة وصلت مكسورة]"
    counter_examples:
      - "قضينا العطلة هناك"

  - id: badly-cooked
    position: fact
    emotion: anger
    max_words: 8
    confidence: 0.45
    cues:
      - محروق
      - مالح
      - ماسخ
      - ماصخ
      - بايت
      - ناشف
      - نيء
      - جاف
      - قاسي
      - دسم
      - معجن
      - يابس
      - محترق
    examples:
      - "[اللحم ناشف]"
    counter_examples:
      - "طلبت الملح"

  - id: badly-done
    position: fact
    emotion: anger
    max_words: 8
    confidence: 0.5
    cues:
      # Things and places
      - ضيق
      - صعب
      - معقد
      - متعب
      - مرهق
      - خشن
      - باهت
      - مظلم
      - خانق
      - طوابير
      - طابور
      - ممنوع
      # Writing and stories
      - ركيك
      - سطحي
      - تافه
      - سخيف
      - مكرر
      - مبهم
      - مفكك
      - ساذج
      - مفتعل
      - متكلف
      - مشتت
      - حشو
      - غامض
      - مشوش
      - متناقض
      - مصطنع
      - هش
      - هزيل
      - فقير
      - نمطي
      - سوقي
      - مبتور
      - استطراد
      - ركاكة
      # People
      - مضلل
      - كاذب
      - كذاب
      - نصاب
      - نصب
      - غش
      - إهمال
      - خداع
      - غبي
      - كسول
      - عابس
      - بخيل
      - مخادع
    examples:
      - "[الغرفة ضيقة]"
    counter_examples:
      - "حجزنا غرفتين"

  # These are too common in plain narration to count without a subject.
  - id: bad-if-said-of-something
    position: fact
    emotion: anger
    subject: required
    max_words: 8
    confidence: 0.55
    cues:
      - صغير
      - قديم
      - بارد
      - بعيد
      - قليل
      - محدود
      - مختلف
      - ثقيل
      - تقيل
      - قصير
      - متواضع
      - مغلق
      - مفقود
      - منخفض
      - غلط
      - خاطئ
      - أصغر
      - مستعمل
      - غريب
      - حار
      - أقل
      - غامق
      - خافت
      - فاضي
      - فارغ
      - متقطع
      - رث
      - بالي
      - مليان
    unless:
      - المدينة/البلدة القديمة
    examples:
      - "[الغرفة صغيرة جدا]"
    counter_examples:
      - "زرنا المدينة القديمة"

  - id: missing
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    negated: cancel
    max_words: 8
    confidence: 0.5
    cues:
      # Standard
      - لا يوجد/توجد/يتوفر/تتوفر
      - لايوجد/لاتوجد/لايتوفر
      - ليس/ليست هناك/به/بها/فيه/فيها/لديهم/له
      - لم يكن هناك
      - لم أجد/نجد
      - عدم وجود/توفر/توافر
      - يفتقر/تفتقر/يفتقد/تفتقد
      - ينقصه/ينقصها/ينقصهم
      - قلة/انعدام/عديم/عديمة/صعوبة/صغر/ضعف/ارتفاع
      - كثرة
      - لم/ما أحس/ألاحظ/أستفد/أستطع/نستطع/يتم
      - لا/ما أحد يرد/يهتم
      - لم/ما يصل/يصلني/تصل/وصل/وصلني/أستلم
      - لم أفهم/أقتنع/أكمل/أكمله/أكملها/أخرج
      - بدون/بلا/دون طعم/فائدة/فايدة/جدوى/نكهة/معنى
      - خالي/خالية من
      # Egyptian
      - مفيش/مافيش/مفيهوش/مفهوش/مفيهاش/ملوش/ملهاش/مالوش/معندهمش
      - ملهوش/مالها/مجاش
      - محستش/محسيتش
      - محدش بيرد/رد
      # Gulf and Levantine
      - مافي/مافيه/مافيها/ماعندهم/ماله
      - ما في/فيه/فيها/عندهم/له
      - محد يرد/يهتم
      # Iraqi and Maghrebi
      - ماكو/ماكاينش/مكاينش/ماكانش/مافماش
    examples:
      - "[لا يوجد مصعد في المبنى]"
    counter_examples:
      - "يوجد مصعد في المبنى"

  # Praise as it stands, and a common complaint when negated.
  - id: works
    position: fact
    emotion: joy
    takes: phrase
    max_words: 8
    confidence: 0.35
    cues:
      - يعمل
      - يشتغل
      - يصلح
      - ينفع
      - يستجيب
      - يلتزم
    examples:
      - "[المكيف لا يعمل] => anger"
    counter_examples:
      - "سافرت في رحلة عمل"

  - id: goes-wrong
    position: fact
    emotion: anger
    takes: phrase
    max_words: 8
    confidence: 0.4
    cues:
      # Devices and apps
      - يسخن
      - يعلق
      - يهنج
      - يفصل
      - يتوقف
      - ينقطع
      - يقطع
      - يتعطل
      - يسرب
      - يخرب
      - يبوظ
      - يطفي
      - يستهلك
      - يخلص
      - يوقع
      - يتسرب
      - يقفل
      - يغلق
      - يخصم
      - يسحب
      - يتجمد
      - يتعلق
      - يلغي
      - يتقفل
      - يهنق
      - يصدي
      - يتكسر
      - يفضى
      # Clothes and skin
      - يوبر
      - يبهت
      - يلزق
      - يحرق
      - ينشف
      - يزيت
      - يلسع
      - يقشر
      - يعرق
      - يسيب
      - يترك
      - يضغط
      - ينمل
      - يتقطع
      # People
      - يتجاهل
      - يرفض
      - يماطل
      - يصرخ
      - يكذب
      - يدخن
      - يتأخر
      # Anything
      - يسبب
      - يطلع
      - يتغير
      - يكثر
      - يزيد
      - يضيع
    examples:
      - "[الجهاز بيسخن بسرعة]"
    counter_examples:
      - "شحنت الجهاز مساء"

  - id: went-wrong
    position: fact
    emotion: anger
    takes: phrase
    inflect: verb
    max_words: 8
    confidence: 0.3
    cues:
      - تعطل
      - توقف
      - خرب
      - باظ
      - اتكسر
      - انكسر
      - اتقطع
      - انقطع
      - اتحرق
      - احترق
      - رفض
      - تجاهل
      - انتظرت
      - انتظرنا
      - استنيت
      - اضطررت
      - اضطررنا
      - استغرق
      - ألغيت
      - ضاع
      - خصموا
      - زادت
      - شالوا
      - اتأخر
      - خسرت
      - تعرضت
      - تأخرت
      - اتلغى
      - ألغي
      - ألغوا
      - فقدت
      - ضيعوا
      - نسوا
      - اختفى
      - انخصم
      - استنينا
      - ضاعت
      - ضاعوا
      - اتأخرت
      - تأخروا
      - اتلغت
      - تجاهلوا
    examples:
      - "[انتظرنا ساعة كاملة]"
    counter_examples:
      - "سننتظر الفرع الجديد"

  - id: needs-work
    position: fact
    emotion: anger
    takes: phrase
    max_words: 8
    confidence: 0.4
    cues:
      - يحتاج
      - محتاج
      - بحاجة
      - يبيله
      - يبغاله
    unless:
      - ما يحتاج
    examples:
      - "[الأثاث يحتاج إلى تجديد]"
    counter_examples:
      - "فيه كل ما تحتاجه"

  - id: wrong-delivery
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    max_words: 8
    confidence: 0.65
    cues:
      - جالي
      - جاتلي
      - جاني
      - جتلي
      - طلعلي
      - وصلني
      - وصلتني
    examples:
      - "[جالي مقاس تاني]"
    counter_examples:
      - "طلبت مقاسين"

  - id: waste
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    max_words: 8
    confidence: 0.5
    cues:
      - مضيعة
      - هدر
      - إهدار
      - تضييع
    examples:
      - "[مضيعة للوقت]"
    counter_examples:
      - "قضينا الوقت في السوق"

  # The last resort: a known subject with any negated predicate is most often a complaint.
  - id: denial
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    priority: -1
    negated: cancel
    max_words: 8
    subject: required
    confidence: 0.45
    cues:
      - لا
      - لم
      - ليس
      - ليست
      - مش
      - غير
      - عدم
      - مو
    unless:
      - لا/لم أعلم/أعرف/أدري/ندري/أذكر/أتذكر/أعتقد/أظن/أجرب/أجربه/أريد/أحد/شك/بد/سيما/يزال/زال/داعي
      - مش عارف/عارفة/متأكد
      - غير أن/أنه/ذلك/كذا/كده
    examples:
      - "[الموظف لم يرد علينا]"
    counter_examples:
      - "الفندق لا أعرف مكانه"
